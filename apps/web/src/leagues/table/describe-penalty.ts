import type { StandingFragment } from '../../graphql/generated/graphql';
import { listOf } from '../../ui/wording';
import { halves } from '../league-wording';

export function describePenalty({ penalty }: Pick<StandingFragment, 'penalty'>): string | null {
  const taken = Object.entries({ match: penalty.matchPoints, board: penalty.boardPoints })
    .filter(([, points]) => points !== 0)
    .map(([kind, points]) => `${halves(points)} ${kind} ${points > 1 ? 'points' : 'point'}`);
  return taken.length > 0 ? `Penalty: ${listOf(taken)} taken off.` : null;
}
