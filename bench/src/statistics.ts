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

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const Z_95 = 1.96;

/** Student's 95% interval for a mean. The quantile is the Cornish–Fisher series, within 0.5% from five values up. */
export function meanInterval(values: readonly number[]): [number, number] {
  const freedom = values.length - 1;
  const quantile = Z_95 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
  const centre = mean(values);
  const reach = quantile * Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / freedom);
  return [centre - reach, centre + reach];
}

/** Wilson's 95% interval for a share of independent trials. */
export function shareInterval(share: number, trials: number): [number, number] {
  const pull = Z_95 ** 2 / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
  return [centre - reach, centre + reach];
}
