import type { StandingFragment } from '../../graphql/generated/graphql';
import { listOf } from '../../ui/wording';
import { halves } from '../league-wording';

type Points = Pick<StandingFragment['penalty'], 'matchPoints' | 'boardPoints'>;

/** "2 match points and ½ board point", or nothing if there are none. */
export function describePoints({ matchPoints, boardPoints }: Points): string {
  return listOf(
    Object.entries({ match: matchPoints, board: boardPoints })
      .filter(([, points]) => points !== 0)
      .map(([kind, points]) => `${halves(points)} ${kind} ${points > 1 ? 'points' : 'point'}`),
  );
}

export function describePenalty({ penalty }: Pick<StandingFragment, 'penalty'>): string | null {
  const taken = describePoints(penalty);
  return taken ? `Penalty: ${taken} taken off.` : null;
}
