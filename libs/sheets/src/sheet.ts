import { listed, refuse, valid, type Checked, type Refused } from '@spellkeeper/decider';
import { cellsOf, isBlank, NO_SEPARATOR, SEPARATORS, type Cells } from './cells';
import { MOST_ROWS } from './limits';
import type { Page } from './open-file';
import { placeOfRow, refuseAt, type Placed } from './place';
import { quoted } from './text';

/** How far down the header may be, under a title and notes. */
const MOST_ROWS_TO_HEADER = 50;

/** Each column, by its usual heading, with the other headings that it may have. In those, # stands for any number. */
export type Columns<Name extends string> = Readonly<Record<Name, readonly string[]>>;

export interface Row<Name extends string> {
  /** As a spreadsheet would number it. */
  readonly number: number;
  /** All of them, wanted or not. */
  readonly cells: readonly string[];
  /** Whether the sheet has that column. */
  has(column: Name): boolean;
  /** Tidied, and empty if the row stops short. */
  cell(column: Name): string;
  placed(column: Name): Placed;
  /** Every cell of the column that may spread, empty ones too. */
  spread(): Placed[];
}

interface Header {
  readonly separator: string;
  readonly row: number;
  readonly cells: readonly string[];
  readonly names: readonly string[];
  readonly missing: readonly string[];
}

/**
 * The rows under the header that have anything in them. Columns that were not asked for are passed over.
 * The one that `spreads` may be there many times, and takes any cells to its right that have no heading.
 */
export function readSheet<Name extends string, Optional extends string = never>(
  page: Page,
  required: Columns<Name>,
  optional?: Columns<Optional>,
  spreads?: NoInfer<Optional>,
): Checked<Row<Name | Optional>[]> {
  const namesIn = naming({ ...optional, ...required });
  const header = findHeader(page, Object.keys(required), namesIn);
  if (!header.ok) return header;

  const { separator, row: top, cells: headings, names } = header.value;
  const twice = names.find((name, index) => name && name !== spreads && names.indexOf(name) < index);
  if (twice) {
    return refuse(
      'column-twice',
      `${placeOfRow(page, top)} has two columns for “${twice}”. Keep one of them.`,
    );
  }
  const body = readCells(page, separator, top);
  if (!body.ok) return body;

  const isSpread = (column: number): boolean =>
    spreads !== undefined &&
    names[headings.findLastIndex((text, left) => text && left <= column)] === spreads;
  const labels = headings.map((heading) => heading && quoted(heading));
  const first = names.findIndex(Boolean);
  const rows: Row<Name | Optional>[] = [];
  for (const [index, cells] of body.value.entries()) {
    if (index <= top || isBlank(cells)) continue;
    if (namesIn([cells[first] ?? ''])[0] === names[first] && namesIn(cells).join() === names.join()) continue;
    const placed = (column: number, name = ''): Placed => ({
      text: cells[column] ?? '',
      place: `${placeOfRow(page, index)}, column ${column < 0 ? quoted(name) : labels[column] || column + 1}`,
    });
    const extra = cells.findIndex((cell, column) => cell && column >= headings.length && !isSpread(column));
    if (extra !== -1) {
      const advice = `Give the column a heading, or put quotation marks round any cell that has ${quoted(separator)} in it.`;
      return refuse('extra-cell', `${placed(extra).place}: there is no heading over this cell. ${advice}`);
    }
    rows.push({
      number: index + 1,
      cells,
      has: (column) => names.includes(column),
      cell: (column) => cells[names.indexOf(column)] ?? '',
      placed: (column) => placed(names.indexOf(column), column),
      spread: () => cells.flatMap((_, column) => (isSpread(column) ? placed(column) : [])),
    });
  }
  return valid(rows);
}

export function refuseCell<Name extends string>(row: Row<Name>, column: Name, why: string): Refused {
  return refuseAt(row.placed(column), why);
}

/** Every row of a page. A stray quotation mark above row `from`, in a title, does no harm. */
export function readCells(page: Page, separator: string, from = 0): Checked<Cells['rows']> {
  const { rows, broken } = cellsOf(page, separator, MOST_ROWS + 1);
  if (rows.length > MOST_ROWS) {
    return refuse('too-many-rows', `It has more than ${MOST_ROWS.toLocaleString('en-GB')} rows.`);
  }
  const row = broken.find((index) => index >= from);
  if (row === undefined) return valid(rows);
  return refuse(
    'broken-quotes',
    `${placeOfRow(page, row)} has a quotation mark that is not closed at the end of its cell.`,
  );
}

/** Gives the column that each heading stands for, or nothing. */
function naming(columns: Columns<string>): (headings: readonly string[]) => string[] {
  const spellings = new Map(
    Object.entries(columns).flatMap(([name, others]) =>
      [name, ...others].map((heading) => [headingKey(heading) + (heading.endsWith('#') ? '#' : ''), name]),
    ),
  );
  return (headings) =>
    headings
      .map(headingKey)
      .map((key) => spellings.get(key) ?? spellings.get(key.replace(/\d{1,3}$/, '#')) ?? '');
}

/** The header also tells the separator: it is the one that splits a row into all of the headings. */
function findHeader(
  page: Page,
  wanted: readonly string[],
  namesIn: (cells: readonly string[]) => string[],
): Checked<Header> {
  const separators = typeof page === 'string' ? [...SEPARATORS, NO_SEPARATOR] : [NO_SEPARATOR];
  const candidates = separators.flatMap((separator) =>
    cellsOf(page, separator, MOST_ROWS_TO_HEADER).rows.map((cells, row): Header => {
      const names = namesIn(cells);
      return { separator, row, cells, names, missing: wanted.filter((name) => !names.includes(name)) };
    }),
  );
  const width = ({ cells }: Header): number => cells.filter(Boolean).length;
  const [best] = candidates
    .filter(({ separator, cells }) => cells.length > 1 || separator === NO_SEPARATOR)
    .sort((one, next) => one.missing.length - next.missing.length || width(next) - width(one));
  if (best?.missing.length === 0) return valid(best);

  const list = (names: readonly string[]): string => listed(names.map(quoted));
  if (!best || best.missing.length === wanted.length) {
    return refuse('no-header', `It has no header. Begin it with a row that says ${list(wanted)}.`);
  }
  return refuse('missing-column', `The header, in row ${best.row + 1}, lacks ${list(best.missing)}.`);
}

/** "Home score", "HOME_SCORE" and "homeScore" are one heading. */
function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
