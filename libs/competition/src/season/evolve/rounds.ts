import { bookingsIn } from '../bookings';
import { fixtureOf, roundOf, type Season, type SeasonFixture } from '../season';
import { withFixture, withRound, withStage, type Evolvers } from './changes';

const UNPLAYED = {
  standing: 'counts',
  duty: null,
  date: null,
  proposal: null,
  began: false,
  result: null,
  revision: 0,
  through: null,
  walkover: null,
  concession: null,
  struck: false,
} as const;

export const roundEvolvers = {
  RoundScheduled(season, { type, round: number, ...round }) {
    const empty = { fixtures: [], pairedByHand: false, startsAt: null, terms: null, bookings: [] };
    return { ...season, rounds: [...season.rounds, { ...round, ...empty, number }] };
  },
  FixturesScheduled(season, { type, open, fixtures, ...place }) {
    const numbers = fixtures.map(({ number }) => number);
    return {
      ...withRound(season, place, (round) => ({ fixtures: [...round.fixtures, ...numbers] })),
      fixtures: [...season.fixtures, ...fixtures.map((fixture) => ({ ...fixture, ...place, ...UNPLAYED }))],
      lastFixtureNumber: season.lastFixtureNumber + fixtures.length,
    };
  },
  PairingsChanged: (season, event) =>
    withRound(season, event, () => ({ byes: event.byes, pairedByHand: true })),
  RoundUndone(season, event) {
    const undone = roundOf(season, event);
    return { ...season, rounds: season.rounds.filter((round) => round !== undone) };
  },
  RoundOpened: (season, event) => ({
    ...withRound(season, event, () => ({ terms: event.terms })),
    recalled: season.recalled.filter(
      ({ division, round }) => division !== event.division || round !== event.round,
    ),
  }),
  PlayersBooked: (season, event) =>
    withRound(season, event, ({ bookings }) => ({
      bookings: bookings.concat(event.players.map((player) => [player, event.team] as const)),
    })),
  FixtureBegan: (season, { fixture }) => ({
    ...withFixture(season, fixture, { began: true }),
    playBegan: true,
  }),
  ResultRecorded: (season, { fixture, result, revision }) => revised(season, fixture, { result, revision }),
  ResultWithdrawn: (season, { fixture, revision }) => revised(season, fixture, { result: null, revision }),
  FixtureCalledOff: (season, { fixture }) => dropped(season, fixture, 'called-off'),
  ResultSetAside: (season, { fixture }) => dropped(season, fixture, 'set-aside'),
} satisfies Partial<Evolvers>;

/** Whatever the organiser chose to keep, it was in the light of the old result, so they must be asked again. */
function revised(season: Season, number: number, change: Pick<SeasonFixture, 'result' | 'revision'>): Season {
  const fixture = fixtureOf(season, number);
  if (!fixture) return season;
  const through = fixture.through && { ...fixture.through, kept: false };
  const counted = fixture.revision > 0 && fixture.standing === 'counts';
  const asked = counted ? withStage(season, fixture, () => ({ kept: null })) : season;
  return withFixture(asked, number, { ...change, through, began: true });
}

/** Its players are free again, for whatever takes its place in the round. */
function dropped(season: Season, number: number, standing: SeasonFixture['standing']): Season {
  const fixture = fixtureOf(season, number);
  if (!fixture) return season;
  return withRound(withFixture(season, number, { standing, struck: false }), fixture, (round) => ({
    bookings: [...bookingsIn(round)].filter(([, team]) => team !== fixture.home && team !== fixture.away),
  }));
}
