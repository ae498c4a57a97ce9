import { percentAlong, ticksFor } from './chart-scale';

describe('a chart’s scale', () => {
  it.each([
    [
      [1412, 1688],
      [1400, 1500, 1600, 1700],
    ],
    [
      [-3, 41],
      [-10, 0, 10, 20, 30, 40, 50],
    ],
    [
      [0, 2],
      [0, 1, 2],
    ],
    [
      [7, 7],
      [7, 8],
    ],
    [[], [0, 1]],
  ])('marks %j at %j', (values, ticks) => expect(ticksFor(values)).toEqual(ticks));

  it('places a value between the ends, and a lone one in the middle', () => {
    expect(percentAlong([10, 50, 30])(20)).toBe(25);
    expect(percentAlong([4])(4)).toBe(50);
  });
});
