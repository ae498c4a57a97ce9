import { createHash } from 'node:crypto';
import { commitTo, createChance } from './chance';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const draws = (chance, size = 6, count = 40) =>
  Array.from({ length: count }, (_, die) => chance.below(`die-${die}`, size));

function chiSquared(outcomes, kinds) {
  const counts = new Map();
  for (const outcome of outcomes) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = outcomes.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// One fair run in a thousand passes this, at five degrees of freedom.
const UNFAIR = 20.5;

it('follows the published recipe, so that anyone can recompute a draw', () => {
  const key = sha256('["seed","ann","bob"]');
  const expected = parseInt(sha256(`${key}:hand-1/die-4:0`).slice(0, 8), 16) % 6;
  expect(createChance('seed', ['ann', 'bob']).below('hand-1/die-4', 6)).toBe(expected);
  expect(commitTo('seed')).toBe(sha256('seed'));
});

it('changes every draw with the seed, and with any player’s value', () => {
  const sources = [['a'], ['b'], ['a', ['x']], ['a', ['x', 'y']], ['a', ['xy']], ['a', ['y', 'x']]];
  expect(new Set(sources.map((source) => draws(createChance(...source)).join())).size).toBe(sources.length);
});

it('throws a fair die', () => {
  expect(chiSquared(draws(createChance('fair'), 6, 60_000), 6)).toBeLessThan(UNFAIR);
});

it('does not favour low results where the size divides the range badly', () => {
  const sixths = draws(createChance('wide'), 3 * 2 ** 30, 6_000).map((drawn) => Math.floor(drawn / 2 ** 29));
  expect(chiSquared(sixths, 6)).toBeLessThan(UNFAIR);
});

it('shuffles into every order equally', () => {
  const chance = createChance('orders');
  const orders = Array.from({ length: 12_000 }, (_, n) => chance.shuffle(`n-${n}`, ['a', 'b', 'c']).join());
  expect(chiSquared(orders, 6)).toBeLessThan(UNFAIR);
});

it('refuses to draw from nothing', () => {
  expect(() => createChance('a').pick('die', [])).toThrow('Cannot draw one of 0.');
});
