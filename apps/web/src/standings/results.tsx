import type { ReactNode } from 'react';
import type { EncounterOutcome, ResultsFragment } from '../graphql/generated/graphql';
import { Badge } from '../ui/badge';

const OUTCOMES = {
  WON: { word: 'Won', tone: 'good' },
  DRAWN: { word: 'Drew', tone: 'plain' },
  LOST: { word: 'Lost', tone: 'bad' },
} as const;

export function describeResults({ won, drawn, lost }: ResultsFragment): string {
  return `Won ${won}${drawn > 0 ? `, drawn ${drawn}` : ''}, lost ${lost}`;
}

export function OutcomeBadge({ outcome }: { readonly outcome: EncounterOutcome }): ReactNode {
  const { word, tone } = OUTCOMES[outcome];
  return (
    <Badge tone={tone} className="w-12 justify-center">
      {word}
    </Badge>
  );
}

/** Wins, draws and losses in proportion. The figures must be given beside it. */
export function ResultsBar({
  results: { won, drawn, lost },
}: {
  readonly results: ResultsFragment;
}): ReactNode {
  return (
    <span aria-hidden className="mt-1.5 flex h-1.5 overflow-hidden rounded-full">
      <span className="bg-good" style={{ flexGrow: won }} />
      <span className="bg-edge/60" style={{ flexGrow: drawn }} />
      <span className="bg-bad/70" style={{ flexGrow: lost }} />
    </span>
  );
}
