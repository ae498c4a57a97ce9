import type { StandingFragment } from '../../graphql/generated/graphql';
import { signed } from '../league-wording';

/** Why a team is above the next. A narrow table has no column for spread, so this says what it is and whose. */
export function describeLead(
  { lead, spread }: StandingFragment,
  next: StandingFragment | undefined,
): string | undefined {
  if (lead?.step !== 'SPREAD' || !next) return lead?.explanation;
  return `Ahead of ${next.team.name} on spread (scores for, less scores against): ${signed(spread)} to ${signed(next.spread)}.`;
}
