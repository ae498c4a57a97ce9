import type { BySide, SwissEntrant, SwissRequest } from '@spellkeeper/competition';

/** What is wrong with a round, the gravest first. Lower is better. */
export interface Faults {
  readonly rematches: number;
  readonly squaredScoreGaps: number;
  /** Over all teams: the square of home fixtures less away ones, with this round counted. */
  readonly squaredSideGaps: number;
}

const FAULTS = ['rematches', 'squaredScoreGaps', 'squaredSideGaps'] as const;

/** Throws unless everyone is paired exactly once. */
export function faultsOf({ entrants }: SwissRequest, pairs: readonly BySide<string>[]): Faults {
  const waiting = new Map(entrants.map((entrant) => [entrant.team, entrant]));
  function take(team: string): SwissEntrant {
    const entrant = waiting.get(team);
    if (!entrant) throw new Error(`${team} is paired twice, or did not enter.`);
    waiting.delete(team);
    return entrant;
  }

  const faults = { rematches: 0, squaredScoreGaps: 0, squaredSideGaps: 0 };
  for (const pair of pairs) {
    const [home, away] = [take(pair.home), take(pair.away)];
    faults.rematches += Number(home.opponents.includes(away.team));
    faults.squaredScoreGaps += (home.matchPoints - away.matchPoints) ** 2;
    faults.squaredSideGaps += (sideGap(home) + 1) ** 2 + (sideGap(away) - 1) ** 2;
  }
  if (waiting.size > 0) throw new Error(`${waiting.size} entrants are not paired.`);
  return faults;
}

function sideGap({ sides }: SwissEntrant): number {
  return sides.reduce((gap, side) => gap + (side === 'home' ? 1 : -1), 0);
}

export function isAsGood(ours: Faults, theirs: Faults): boolean {
  const gravest = FAULTS.find((fault) => ours[fault] !== theirs[fault]);
  return !gravest || ours[gravest] < theirs[gravest];
}
