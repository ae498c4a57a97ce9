import { at } from '@spellkeeper/decider';
import Table from 'cli-table3';
import type { Measure } from './measures';
import { median } from './statistics';
import type { Figures, TrialName } from './trials';

/** Each trial's figures, run by run. */
export type Results = ReadonlyMap<TrialName, readonly Figures[]>;

export const { format } = new Intl.NumberFormat('en-GB', { maximumSignificantDigits: 3 });

/** A ratio compares trials of the same run, so that a slow spell on the machine tends to fall on both. */
export function ratiosOf({ ours, theirs, ratio }: Measure, results: Results): number[] {
  const peer = results.get(theirs) ?? [];
  return (results.get(ours) ?? []).map((figures, run) => ratio(figures, at(peer, run)));
}

function withSpread(figures: readonly (number | null)[]): string {
  const values = figures.filter((value) => value !== null);
  if (values.length <= 1) return values.map(format).join();
  return `${format(median(values))} (${format(Math.min(...values))}–${format(Math.max(...values))})`;
}

export function table(head: string[], rows: string[][]): string {
  const drawn = new Table({ head, style: { head: [], border: [], compact: true } });
  drawn.push(...rows);
  return drawn.toString();
}

export function describe({ perSecond, p99, cpu }: Figures): string {
  const wait = p99 === null ? '' : `, p99 ${format(p99)} ms`;
  return `${format(perSecond)} a second${wait}, ${format(cpu)} µs of CPU each`;
}

export function trialsTable(results: Results): string {
  const columns = ['perSecond', 'p50', 'p99', 'cpu', 'megabytes'] as const;
  return table(
    ['median (least–most)', 'a second', 'p50 ms', 'p99 ms', 'CPU µs each', 'peak MB'],
    [...results].map(([name, runs]) => [
      name,
      ...columns.map((key) => withSpread(runs.map((run) => run[key] ?? null))),
    ]),
  );
}

export function measuresTable(measures: readonly Measure[], results: Results): string {
  return table(
    ['measure', 'ratio', 'target', ''],
    measures.map((measure) => {
      const { name, target } = measure;
      const ratios = ratiosOf(measure, results);
      return [name, withSpread(ratios), String(target), median(ratios) >= target ? 'met' : 'missed'];
    }),
  );
}
