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
  AwayNoted: (season, { type, ...away }) => ({ ...season, away: [...season.away, away] }),
  AwayCancelled: (season, { player, from }) => ({
    ...season,
    away: season.away.filter((away) => away.player !== player || away.from !== from),
  }),
  // A duty is on offer for one other at a time.
  SwapProposed: (season, { type, ...swap }) => ({
    ...season,
    swaps: [...season.swaps.filter(({ fixture }) => fixture !== swap.fixture), swap],
  }),
  SwapDropped: (season, { fixture }) => ({
    ...season,
    swaps: season.swaps.filter((swap) => swap.fixture !== fixture),
  }),
  DutiesSwapped: (season, { fixture, other }) => ({
    ...season,
    swaps: season.swaps.filter((swap) =>
      [fixture, other].every((number) => number !== swap.fixture && number !== swap.other),
    ),
  }),
} satisfies Partial<Evolvers>;
