import { withFixture, type Evolvers } from './changes';

export const calendarEvolvers = {
  CalendarSet: (season, { calendar }) => ({ ...season, calendar }),
  DatesSet(season, event) {
    const dates = new Map(event.fixtures.map(({ fixture, date }) => [fixture, { date }]));
    return {
      ...season,
      rounds: season.rounds.map((round) => {
        const dated = event.rounds.find(
          (other) => other.division === round.division && other.round === round.number,
        );
        return dated ? { ...round, startsAt: dated.startsAt } : round;
      }),
      fixtures: season.fixtures.map((fixture) =>
        dates.has(fixture.number) ? { ...fixture, ...dates.get(fixture.number) } : fixture,
      ),
    };
  },
  FixtureRescheduled: (season, { fixture, date }) => withFixture(season, fixture, { date, proposal: null }),
  DateProposed: (season, { type, fixture, ...proposal }) => withFixture(season, fixture, { proposal }),
  DateProposalDropped: (season, { fixture }) => withFixture(season, fixture, { proposal: null }),
} satisfies Partial<Evolvers>;
