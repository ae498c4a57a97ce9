import { at } from '@spellkeeper/decider';

/** By nearest rank. */
export function percentile(values: readonly number[], share: number): number {
  return at(
    values.toSorted((one, other) => one - other),
    Math.ceil(values.length * share) - 1,
  );
}

/** With an even number of values, halfway between the middle two. */
export function median(values: readonly number[]): number {
  const negated = values.map((value) => -value);
  return (percentile(values, 0.5) - percentile(negated, 0.5)) / 2;
}
