import clsx from 'clsx';
import type { FixtureSummaryFragment, Verdict } from '../../graphql/generated/graphql';

export const VERDICTS: Record<Verdict, { letter: string; word: string; against: string; style: string }> = {
  WON: { letter: 'W', word: 'Won', against: 'Won against', style: 'bg-good text-surface' },
  DRAWN: { letter: 'D', word: 'Drew', against: 'Drew with', style: 'bg-sunken text-ink' },
  LOST: { letter: 'L', word: 'Lost', against: 'Lost to', style: 'text-bad inset-ring inset-ring-bad/50' },
};

export function verdictStyle(verdict: Verdict): string {
  return clsx(
    'inline-grid min-h-6 min-w-6 shrink-0 place-items-center rounded-md font-bold',
    VERDICTS[verdict].style,
  );
}

interface Viewpoint {
  readonly own: 'home' | 'away';
  readonly other: 'home' | 'away';
  readonly verdict: Verdict | null;
}

/** A fixture as one team sees it. Null if the team is not in it. */
export function viewpointOf(
  teamId: string,
  { home, away, outcome }: FixtureSummaryFragment,
): Viewpoint | null {
  if (home.id !== teamId && away.id !== teamId) return null;
  const sides =
    home.id === teamId
      ? ({ own: 'home', other: 'away' } as const)
      : ({ own: 'away', other: 'home' } as const);
  if (!outcome) return { ...sides, verdict: null };
  if (!outcome.winner) return { ...sides, verdict: outcome.isDoubleForfeit ? 'LOST' : 'DRAWN' };
  return { ...sides, verdict: outcome.winner === sides.own.toUpperCase() ? 'WON' : 'LOST' };
}
