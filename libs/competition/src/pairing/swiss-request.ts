import type { BySide, Side } from '../result';
import { outingsOf, type Outing } from '../table/outings';
import { pairedRounds, type Stage } from '../table/stage';
import { table } from '../table/table';

export interface SwissEntrant {
  readonly team: string;
  readonly matchPoints: number;
  /** Everyone it has been paired with, and its side each time, oldest first. */
  readonly opponents: readonly string[];
  readonly sides: readonly Side[];
  readonly byes: number;
  /** Whether a round has gone by, other than a bye, in which it did not play. */
  readonly missedRound: boolean;
}

/** All that a round's pairing depends on, as plain data: the same request always gives the same pairs. */
export interface SwissRequest {
  readonly seed: string;
  /** Of the round to pair, counted within its stage. */
  readonly round: number;
  /** In the table's order. */
  readonly entrants: readonly SwissEntrant[];
}

/** The request for a stage's next round, among the teams that have not withdrawn. */
export function swissRequest(stage: Stage, seed: string): SwissRequest {
  const outings = outingsOf(stage);
  const entrants = table(stage)
    .filter(({ withdrawn }) => !withdrawn)
    .map(({ team, matchPoints }) => ({ team, matchPoints, ...historyOf(outings.get(team) ?? []) }));
  return { seed, round: pairedRounds(stage).length + 1, entrants };
}

function historyOf(outings: readonly Outing[]): Omit<SwissEntrant, 'team' | 'matchPoints'> {
  return {
    opponents: outings.flatMap(({ opponent }) => opponent ?? []),
    sides: outings.flatMap(({ side }) => side ?? []),
    byes: outings.filter(({ kind }) => kind === 'bye').length,
    missedRound: outings.some(({ kind }) => ['forfeit', 'requested-bye', 'missed'].includes(kind)),
  };
}

export function rematchesIn<Pair extends BySide<string>>(
  { entrants }: SwissRequest,
  pairs: readonly Pair[],
): Pair[] {
  const met = new Map(entrants.map(({ team, opponents }) => [team, opponents]));
  return pairs.filter(({ home, away }) => met.get(home)?.includes(away));
}
