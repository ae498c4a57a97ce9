import { readReference } from '../testing/reference';
import { roundRobin } from './berger';

const tables: Record<string, number[][][]> = readReference('berger-tables.json').tables;

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const printed = (count: number) =>
  roundRobin(numbers(count)).map(({ pairs }) => pairs.map(({ home, away }) => [home, away]));

describe.each([4, 6, 8, 10, 12, 14, 16])('FIDE’s Berger table for %i', (size) => {
  it('agrees in every pairing, side and board', () => expect(printed(size)).toEqual(tables[size]));

  it('serves one team fewer, with the highest number’s opponent resting', () => {
    const rounds = tables[size]!;
    expect(printed(size - 1)).toEqual(rounds.map((pairs) => pairs.filter((pair) => !pair.includes(size))));
    expect(roundRobin(numbers(size - 1)).map(({ resting }) => resting)).toEqual(
      rounds.map((pairs) => Math.min(...pairs.find((pair) => pair.includes(size))!)),
    );
  });
});
