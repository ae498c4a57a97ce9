import { readReference } from '../testing/reference';
import { afterPeriod } from './glicko';

const { player, games, published, tolerance } = readReference('glicko2-example.json');

describe('Glickman’s worked example', () => {
  const { rating, deviation, volatility } = afterPeriod(
    { ...player, deviation: player.rd },
    games.map((game) => ({ ...game, deviation: game.rd })),
  );

  it.each(Object.entries({ rating, rd: deviation, volatility }))('gives the published %s', (name, ours) => {
    expect(Math.abs(ours - published.result[name])).toBeLessThanOrEqual(tolerance[name]);
  });
});
