import { sum } from '@spellkeeper/decider';
import fc from 'fast-check';
import { cheapestPairs } from './cheapest-pairs';

/** Tries every partner for the first item left, remembering each set of items that it has solved. */
function leastCost(size: number, cost: (one: number, other: number) => number): number {
  const least = new Float64Array(2 ** size).fill(-1).fill(0, 0, 1);
  const solve = (left: number): number => {
    if (least[left]! >= 0) return least[left]!;
    const first = 31 - Math.clz32(left);
    let best = Infinity;
    for (let other = 0; other < first; other++) {
      if (left & (1 << other))
        best = Math.min(best, cost(first, other) + solve(left ^ (1 << first) ^ (1 << other)));
    }
    return (least[left] = best);
  };
  return solve(2 ** size - 1);
}

function expectCheapest(size: number, cost: (one: number, other: number) => number) {
  const items = [...Array(size).keys()];
  const pairs = cheapestPairs(items, cost);
  expect(pairs.flat().sort((one, next) => one - next)).toEqual(items);
  expect(sum(pairs.map(([one, other]) => cost(one, other)))).toBe(leastCost(size, cost));
}

const numbers = (length: number, max: number) =>
  fc.noBias(fc.array(fc.nat(max), { minLength: length, maxLength: length }));

describe('the cheapest pairs', () => {
  it.each([1, 5, 1000])('cost what the best of all pairings does, with costs up to %i', (most) => {
    fc.assert(
      fc.property(fc.nat(7), numbers(14 * 14, most), (pairs, costs) =>
        expectCheapest(pairs * 2, (one, other) => costs[Math.min(one, other) * 14 + Math.max(one, other)]!),
      ),
      { seed: 1, numRuns: 150 },
    );
  });

  // Points in a plane fall into odd clumps, which makes blossoms nest, and open again.
  it('do so for points in a plane', () => {
    fc.assert(
      fc.property(numbers(18, 100), numbers(18, 100), (xs, ys) =>
        expectCheapest(18, (one, other) =>
          Math.round(Math.hypot(xs[one]! - xs[other]!, ys[one]! - ys[other]!)),
        ),
      ),
      { seed: 1, numRuns: 120 },
    );
  });

  it('cannot be had from an odd number', () => {
    expect(() => cheapestPairs([1, 2, 3], () => 0)).toThrow('An odd number of things cannot be paired.');
  });
});
