const ROUND_STEPS = [1, 2, 5, 10];
const MOST_GAPS = 5;

/** Whole, round numbers, evenly spaced, that take in every value. There are at least two. */
export function ticksFor(values: readonly number[]): number[] {
  const [least, most] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const rough = Math.max(1, (most - least) / MOST_GAPS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * (ROUND_STEPS.find((round) => round * power >= rough) ?? 1);
  const first = Math.floor(least / step);
  const gaps = Math.max(1, Math.ceil(most / step) - first);
  return Array.from({ length: gaps + 1 }, (_, index) => (first + index) * step);
}

/** Says how far along a value is, in hundredths, from the least of these to the most. */
export function percentAlong(values: readonly number[]): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => (most > least ? Math.round((10_000 * (value - least)) / (most - least)) / 100 : 50);
}
