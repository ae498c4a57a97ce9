import Table from 'cli-table3';
import { processorTime, type Cost, type Costs } from './meter';

const SLOWEST = 10;

/** It reads every result into memory. */
export const FIRST_STANDINGS = 'the first standings after a start';

/** How many times as long each may take at ten times the history. */
const GROWTH: readonly [what: string, name: string, most: number][] = [
  ['a move', 'mutation rollDice', 1.5],
  ['a league page', 'page /leagues/[address]/seasons/[season]', 1.5],
  ['a replay', 'page /games/[id]/replay (Wxyzaerds)', 1.5],
  ['start-up', 'command start', 1.5],
  ['the first standings', FIRST_STANDINGS, 12],
  ['a rebuild', 'command rebuild', 12],
  ['a backup', 'command backup', 12],
  ['a whole-ledger check', 'command verify (the ledger)', 12],
];

const whole = (figure: number): string => Math.round(figure).toLocaleString('en-GB');

function table(head: string[], rows: string[][]): string {
  const drawn = new Table({ head, style: { head: [], border: [], compact: true } });
  drawn.push(...rows);
  return drawn.toString();
}

/** By processor time. */
export function slowest(costs: Costs, count = SLOWEST): string {
  const rows = Object.entries(costs)
    .sort(([, one], [, other]) => processorTime(other) - processorTime(one))
    .slice(0, count)
    .map(([name, { wallMs, serverMs, postgresMs, statements, rows }]) => [
      name,
      ...[wallMs, serverMs, postgresMs, statements, rows].map(whole),
    ]);
  return table(['interface', 'answer ms', 'server CPU ms', 'PostgreSQL CPU ms', 'statements', 'rows'], rows);
}

export function growth(history: Costs, federation: Costs): string {
  const rows = GROWTH.flatMap(([what, name, most]) => {
    const [before, after] = [history[name], federation[name]];
    if (!before || !after) return [];
    const ratio = processorTime(after) / processorTime(before);
    const both = (figure: (cost: Cost) => number): string =>
      `${whole(figure(before))} → ${whole(figure(after))}`;
    const memory = after.megabytes ? both(({ megabytes = 0 }) => megabytes) : '';
    const verdict = `${most}${ratio > most ? ' MISSED' : ''}`;
    return [
      [what, both(processorTime), ratio.toFixed(2), verdict, both(({ statements }) => statements), memory],
    ];
  });
  return table(['100,000 → a million events', 'CPU ms', 'ratio', 'at most', 'statements', 'peak MB'], rows);
}
