import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterPeriod } from './glicko';

const folder = process.env.REFERENCE_DIR;
if (!folder) throw new Error('Set REFERENCE_DIR to the folder that holds glicko2-example.json.');
const { player, games, published, tolerance } = JSON.parse(
  readFileSync(join(folder, 'glicko2-example.json'), 'utf8'),
);

describe('Glickman’s worked example', () => {
  const { rating, deviation, volatility } = afterPeriod(
    { ...player, deviation: player.rd },
    games.map((game) => ({ ...game, deviation: game.rd })),
  );

  it.each(Object.entries({ rating, rd: deviation, volatility }))('gives the published %s', (name, ours) => {
    expect(Math.abs(ours - published.result[name])).toBeLessThanOrEqual(tolerance[name]);
  });
});
