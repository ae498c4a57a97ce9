import { withFixture, type Evolvers } from './changes';

export const rotaEvolvers = {
  DutiesPlanned(season, event) {
    const duties = new Map(event.duties.map(({ fixture, ...duty }) => [fixture, { ...duty, player: null }]));
    const fixtures = season.fixtures.map((fixture) => {
      const duty = duties.get(fixture.number);
      return duty ? { ...fixture, duty } : fixture;
    });
    return { ...season, fixtures };
  },
  ModeratorAssigned: (season, { type, fixture, ...duty }) => withFixture(season, fixture, { duty }),
} satisfies Partial<Evolvers>;
