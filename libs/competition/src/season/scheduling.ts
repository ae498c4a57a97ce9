import type { BodyOf, SeasonEvent } from '../events';
import type { PairedRound } from '../pairing/berger';
import {
  fixturesOfRound,
  roundsIn,
  type Round,
  type Season,
  type SeasonFixture,
  type StageKey,
} from './season';

export type NewFixture = Omit<BodyOf<'FixturesScheduled'>['fixtures'][number], 'number'>;

export interface NewRound {
  readonly fixtures: readonly NewFixture[];
  readonly byes: readonly string[];
}

/** The rounds of one group, or of one play-off within it. */
export interface Programme {
  readonly group: number;
  readonly rounds: readonly PairedRound<string>[];
}

/** Has the programmes, which share no team, played side by side. */
export function together(programmes: readonly Programme[]): NewRound[] {
  const length = Math.max(0, ...programmes.map(({ rounds }) => rounds.length));
  return Array.from({ length }, (_, index) => ({
    fixtures: programmes.flatMap(({ group, rounds }) =>
      (rounds[index]?.pairs ?? []).map((pair) => ({ ...pair, group, slot: null })),
    ),
    byes: programmes.flatMap(({ rounds }) => rounds[index]?.resting ?? []),
  }));
}

/** Adds rounds after those that the division has. */
export function scheduleRounds(
  season: Season,
  { division, stage }: StageKey,
  rounds: readonly NewRound[],
  { playOff = false, listed = false } = {},
): SeasonEvent[] {
  const last = roundsIn(season, division).at(-1)?.number ?? 0;
  let number = season.lastFixtureNumber;
  return rounds.flatMap(({ fixtures, byes }, index): SeasonEvent[] => {
    const place = { division, stage, round: last + index + 1, playOff };
    return [
      { type: 'RoundScheduled', ...place, byes, listed },
      {
        type: 'FixturesScheduled',
        ...place,
        open: false,
        fixtures: fixtures.map((pair) => ({ ...pair, number: ++number })),
      },
    ];
  });
}

export function addFixtures(
  { lastFixtureNumber }: Season,
  { division, stage, number: round, playOff, terms }: Round,
  added: readonly NewFixture[],
): SeasonEvent {
  const fixtures = added.map((pair, index) => ({ ...pair, number: lastFixtureNumber + index + 1 }));
  return { type: 'FixturesScheduled', division, stage, round, playOff, open: terms !== null, fixtures };
}

export function dropFixture({ number, result }: SeasonFixture): SeasonEvent {
  return { type: result ? 'ResultSetAside' : 'FixtureCalledOff', fixture: number };
}

export function undoRound(season: Season, round: Round): SeasonEvent[] {
  const undone = { type: 'RoundUndone', division: round.division, round: round.number } as const;
  return [...fixturesOfRound(season, round).map(dropFixture), undone];
}
