import { roundRobin } from './berger';

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const SIZES = numbers(24).slice(1);

describe('a round robin', () => {
  it.each(SIZES)('of %i has every pair meet once, and every team once in each round', (size) => {
    const rounds = roundRobin(numbers(size));
    const meetings = rounds.flatMap(({ pairs }) => pairs.map(({ home, away }) => [home, away].sort().join()));
    expect(meetings).toHaveLength((size * (size - 1)) / 2);
    expect(new Set(meetings).size).toBe(meetings.length);
    for (const { pairs, resting } of rounds) {
      const present = [...pairs.flatMap(({ home, away }) => [home, away]), ...(resting ? [resting] : [])];
      expect(present.sort((one, other) => one - other)).toEqual(numbers(size));
    }
  });

  it('of five rests each team once', () => {
    const resting = roundRobin(numbers(5)).map((round) => round.resting);
    expect(resting.sort()).toEqual(numbers(5));
  });

  it.each(SIZES)('of %i, doubled, has every pair meet once at each home', (size) => {
    const pairs = roundRobin(numbers(size), { double: true }).flatMap((round) => round.pairs);
    expect(pairs).toHaveLength(size * (size - 1));
    expect(new Set(pairs.map(({ home, away }) => `${home} ${away}`)).size).toBe(pairs.length);
  });

  it.each([6, 8, 10, 16, 24])('of %i, doubled, gives nobody the same side three times running', (size) => {
    const rounds = roundRobin(numbers(size), { double: true });
    for (const team of numbers(size)) {
      const sides = rounds.map(({ pairs }) => (pairs.some(({ home }) => home === team) ? 'H' : 'A'));
      expect(sides.join('')).not.toMatch(/HHH|AAA/);
    }
  });
});
