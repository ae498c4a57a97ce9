import { seedBracket } from './bracket';

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const drawn = (count: number) =>
  seedBracket(seeds(count))
    .map(({ home, away }) => `${home}-${away ?? 'bye'}`)
    .join(' ');

describe('a knockout’s first round', () => {
  it('sets the best against the worst', () => {
    expect([2, 4, 8].map(drawn)).toEqual(['1-2', '1-4 2-3', '1-8 4-5 2-7 3-6']);
  });

  it('gives the byes to the best seeds', () => {
    expect([3, 5, 6].map(drawn)).toEqual(['1-bye 2-3', '1-bye 4-5 2-bye 3-bye', '1-bye 4-5 2-bye 3-6']);
  });

  it('places everyone once, and keeps the best for the last rounds, in any field', () => {
    for (const count of seeds(70).slice(1)) {
      const slots = seedBracket(seeds(count));
      expect(slots.flatMap(({ home, away }) => [home, away ?? []].flat()).sort()).toEqual(
        seeds(count).sort(),
      );
      let left = slots.map(({ home }) => home);
      while (left.length > 1) {
        expect(Math.max(...left)).toBe(left.length);
        left = seeds(left.length / 2).map((pair) => Math.min(...left.slice(pair * 2 - 2, pair * 2)));
      }
    }
  });
});
