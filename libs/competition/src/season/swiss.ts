import { accept, refuse, valid, type Checked, type Decision } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { pairSwiss } from '../pairing/swiss';
import { swissRequest } from '../pairing/swiss-request';
import { pairKey } from '../table/stage';
import type { Commands } from './commands';
import { addFixtures, dropFixture, scheduleRounds, together, undoRound } from './scheduling';
import {
  fixturesOfRound,
  fixturesOfStage,
  ordinaryRounds,
  stagePlan,
  stagesIn,
  type Round,
  type RoundKey,
  type Season,
  type SeasonFixture,
} from './season';
import { roundsToPair, tableOf } from './tables';

interface Swap extends RoundKey {
  readonly one: string;
  readonly other: string;
}

export type SwissCommand =
  ({ readonly type: 'SwapPairings' } & Swap) | ({ readonly type: 'PairRoundAgain' } & RoundKey);

export const swissCommands: Commands<SwissCommand> = { SwapPairings: swap, PairRoundAgain: pairAgain };

export function pairSwissWhenDue(season: Season, division: number): SeasonEvent[] {
  const stage = stagesIn(season, division).at(-1);
  if (!stage || roundsToPair(season, stage) === 0) return [];
  if (fixturesOfStage(season, stage).some(({ result }) => !result)) return [];
  // The seed is public, so that a preview shows the very pairings, and anyone can repeat them.
  const seed = [season.lotsCommitment, division, stage.stage, ordinaryRounds(season, stage).length + 1].join(
    '/',
  );
  const paired = pairSwiss(swissRequest(tableOf(season, { ...stage, group: 1 }), seed));
  return scheduleRounds(season, stage, together([{ group: 1, rounds: [paired] }]));
}

/** The latest round of a division's Swiss, while it has a fixture that has not begun. */
export function pairableRoundIn(season: Season, division: number): Round | undefined {
  const round = latestSwissRound(season, division);
  return round && fixturesOfRound(season, round).some(({ began }) => !began) ? round : undefined;
}

function latestSwissRound(season: Season, division: number): Round | undefined {
  const stage = stagesIn(season, division).at(-1);
  return stage && stagePlan(season, stage).format === 'swiss'
    ? ordinaryRounds(season, stage).at(-1)
    : undefined;
}

/** A Swiss round's fixtures between teams that have met in an earlier one. */
export function rematchesOf(season: Season, round: Round): SeasonFixture[] {
  if (round.playOff || stagePlan(season, round).format !== 'swiss') return [];
  const earlier = fixturesOfStage(season, round).filter((fixture) => fixture.round < round.number);
  const met = new Set(earlier.map(pairKey));
  return fixturesOfRound(season, round).filter((fixture) => met.has(pairKey(fixture)));
}

function checkRound(season: Season, key: RoundKey): Checked<Round> {
  const round = latestSwissRound(season, key.division);
  if (round?.number === key.round) return valid(round);
  return refuse('not-pairable', 'Only the latest round of a Swiss can have its pairings changed.');
}

/** Two teams change places. That may hand over the bye, or turn one fixture round. */
function swap(season: Season, { division, round: number, one, other }: Swap): Decision<SeasonEvent> {
  const checked = checkRound(season, { division, round: number });
  if (!checked.ok) return checked;
  const round = checked.value;
  const teams = [one, other];
  const affected = fixturesOfRound(season, round).filter(
    ({ home, away }) => teams.includes(home) || teams.includes(away),
  );
  const paired = [...round.byes, ...affected.flatMap(({ home, away }) => [home, away])];
  if (one === other || !teams.every((team) => paired.includes(team))) {
    return refuse('not-in-round', `Name two different teams that are both in round ${number}.`);
  }
  if (affected.some(({ began }) => began)) {
    return refuse('fixture-began', 'One of those teams has begun its fixture, so that pairing stands.');
  }

  const swapped = (team: string): string => (team === one ? other : team === other ? one : team);
  const fixtures = affected.map(({ home, away }) => ({
    home: swapped(home),
    away: swapped(away),
    group: 1,
    slot: null,
  }));
  return accept(
    { type: 'PairingsChanged', division, round: number, teams, byes: round.byes.map(swapped) },
    ...affected.map(dropFixture),
    addFixtures(season, round, fixtures),
  );
}

/** Gives up changes by hand, and takes in any result that has been revised since the round was paired. */
function pairAgain(season: Season, key: RoundKey): Decision<SeasonEvent> {
  const round = checkRound(season, key);
  if (!round.ok) return round;
  if (fixturesOfRound(season, round.value).some(({ began }) => began)) {
    return refuse('fixture-began', `Play has begun in round ${key.round}, so it cannot be paired again.`);
  }
  return accept(...undoRound(season, round.value));
}
