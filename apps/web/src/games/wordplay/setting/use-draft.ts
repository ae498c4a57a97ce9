import { useEffect, useState } from 'react';

export interface Draft {
  readonly round: number;
  readonly category: string;
  readonly text: string;
}

const keyOf = (game: string): string => `wordplay-puzzle:${game}`;

export function forgetDraft(game: string): void {
  sessionStorage.removeItem(keyOf(game));
}

/** A half-typed puzzle. It is a secret, so only this tab keeps it, and only while its form is there to be reloaded. */
export function useDraft(game: string, round: number): [Draft, (change: Partial<Draft>) => void] {
  const [draft, setDraft] = useState<Draft>(() => {
    const kept: Draft | null = JSON.parse(sessionStorage.getItem(keyOf(game)) ?? 'null');
    return kept?.round === round ? kept : { round, category: '', text: '' };
  });

  useEffect(() => {
    sessionStorage.setItem(keyOf(game), JSON.stringify(draft));
    // A reload does not clean up; everything else that takes the form away does.
    return () => forgetDraft(game);
  }, [game, draft]);

  return [draft, (change) => setDraft((before) => ({ ...before, ...change }))];
}
