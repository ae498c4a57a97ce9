import type { FixtureResult } from '../result';

/** A result from its board points, and optionally its game points. With no board points it is a double forfeit. */
export function result(home: number, away: number, homeScore = 0, awayScore = 0): FixtureResult {
  const level = home === 0 ? 'double-forfeit' : 'draw';
  return {
    verdict: home === away ? level : home > away ? 'home' : 'away',
    byPlayOffBoard: false,
    boardPoints: { home, away },
    gamePoints: { home: homeScore, away: awayScore },
  };
}
