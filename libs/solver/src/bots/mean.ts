import { sum } from '@spellkeeper/decider';

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
