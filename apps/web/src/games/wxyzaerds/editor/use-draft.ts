import type { Hand, RolledDie } from '@spellkeeper/wxyzaerds';
import { useSyncExternalStore } from 'react';
import { EMPTY_DRAFT, fitToRoll, type Draft } from './draft';

interface Kept {
  readonly hand: string;
  readonly draft: Draft;
}

const keyOf = (game: string): string => `wxyzaerds-draft:${game}`;

function watchStorage(onChange: () => void): () => void {
  addEventListener('storage', onChange);
  return () => removeEventListener('storage', onChange);
}

export function forgetDraft(game: string): void {
  localStorage.removeItem(keyOf(game));
}

/** The hand's half-made layout. It lives in the browser's storage, so it outlasts a reload and is the same in every tab. */
export function useDraft(
  game: string,
  hand: Hand,
  roll: readonly RolledDie[],
): [Draft, (draft: Draft) => void] {
  const name = [hand.playOff, hand.number, hand.seat].join();
  const stored = useSyncExternalStore(
    watchStorage,
    () => localStorage.getItem(keyOf(game)),
    () => null,
  );
  const kept: Kept | null = stored === null ? null : JSON.parse(stored);

  function keep(draft: Draft): void {
    localStorage.setItem(keyOf(game), JSON.stringify({ hand: name, draft } satisfies Kept));
    // Browsers tell only the other tabs.
    dispatchEvent(new Event('storage'));
  }

  return [kept?.hand === name ? fitToRoll(kept.draft, roll) : EMPTY_DRAFT, keep];
}
