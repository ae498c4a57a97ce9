import { harmless } from '@spellkeeper/decider';
import type { SeasonStandings } from '@spellkeeper/api';
import { formatPoints } from '@spellkeeper/competition';
import Table from 'cli-table3';

type Figures = 'rank' | 'team' | 'played' | 'won' | 'drawn' | 'lost' | 'matchPoints' | 'spread' | 'ahead';
type Line = Pick<SeasonStandings['standings'][number], Figures>;

export type Column<Row> = readonly [heading: string, figure: (row: Row) => number];

/** What every table has, however little is known of its fixtures. */
export const TOTALS: readonly Column<Line>[] = [
  ['Played', ({ played }) => played],
  ['Won', ({ won }) => won],
  ['Drawn', ({ drawn }) => drawn],
  ['Lost', ({ lost }) => lost],
  ['Match points', ({ matchPoints }) => matchPoints],
  ['Spread', ({ spread }) => spread],
];

/** A table for a person, and under it how each tie on match points was broken. */
export function drawStandings<Row extends Line>(
  rows: readonly Row[],
  columns: readonly Column<Row>[],
): string {
  const head = ['', 'Team', ...columns.map(([heading]) => heading)];
  const table = new Table({
    head,
    colAligns: head.map((heading) => (heading === 'Team' ? 'left' : 'right')),
    style: { head: [], border: [], compact: true },
  });
  for (const row of rows) {
    table.push([row.rank, harmless(row.team), ...columns.map(([, figure]) => formatPoints(figure(row)))]);
  }
  const tieBreaks = rows.flatMap(({ team, matchPoints, ahead }, index) => {
    const next = rows[index + 1];
    return ahead && next?.matchPoints === matchPoints ? [`${team} is above ${next.team} ${ahead}.`] : [];
  });
  return [table.toString(), ...tieBreaks].join('\n');
}

export function drawSeason({ title, standings, champion }: SeasonStandings): string {
  const tables = [...new Set(standings.map(({ table }) => table))].flatMap((name) => [
    ...(name ? [name] : []),
    drawStandings(
      standings.filter(({ table }) => table === name),
      [...TOTALS, ['Board points', ({ boardPoints }) => boardPoints]],
    ),
  ]);
  const knockout = tables.length === 0 ? ['A knockout has no table. Its bracket is on the site.'] : [];
  return [title, ...tables, ...knockout, ...(champion ? [`Champion: ${champion}`] : [])].join('\n');
}
