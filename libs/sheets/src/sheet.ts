import { refuse, valid, type Checked, type Refused } from '@spellkeeper/decider';
import Papa from 'papaparse';
import { MOST_ROWS } from './limits';
import { quoted, tidy } from './text';

/** How far down the header may be, under a title and notes. */
const MOST_ROWS_TO_HEADER = 50;

/** The last is found in no text, and so reads a whole line as one cell. */
const SEPARATORS = [',', ';', '\t', '|', '\0'];

/** Nothing, or a line ruled across the page. */
const BLANK = /^[-=_~*`]*$/;

/** Each column that is wanted, by its usual heading, with the other headings that it may have. */
export type Columns<Name extends string> = Readonly<Record<Name, readonly string[]>>;

export interface Row<Name extends string> {
  /** As a spreadsheet would number it. */
  readonly number: number;
  /** Tidied, and empty if the row stops short. */
  cell(column: Name): string;
}

interface Header {
  readonly separator: string;
  readonly row: number;
  readonly cells: readonly string[];
  readonly missing: readonly string[];
}

/** The rows under the header that have anything in them. Columns that were not asked for are passed over. */
export function readSheet<Name extends string>(text: string, columns: Columns<Name>): Checked<Row<Name>[]> {
  const lines = text.replace(/\r\n?/g, '\n');
  const spellings = new Map(
    Object.entries<readonly string[]>(columns).flatMap(([name, others]) =>
      [name, ...others].map((heading) => [headingKey(heading), name]),
    ),
  );
  const namesIn = (cells: readonly string[]): string[] =>
    cells.map((cell) => spellings.get(headingKey(cell)) ?? '');
  const header = findHeader(lines, Object.keys(columns), namesIn);
  if (!header.ok) return header;

  const { separator, row: top, cells: headings } = header.value;
  const names = namesIn(headings);
  const twice = names.find((name, index) => name && names.indexOf(name) < index);
  if (twice)
    return refuse('column-twice', `Row ${top + 1} has two columns for “${twice}”. Keep one of them.`);

  const { data, errors } = parse(lines, separator, MOST_ROWS + 1);
  if (data.length > MOST_ROWS) {
    return refuse('too-many-rows', `It has more than ${MOST_ROWS.toLocaleString('en-GB')} rows.`);
  }
  const broken = errors.find(({ row = 0 }) => row >= top);
  if (broken) {
    const where = `Row ${(broken.row ?? 0) + 1}`;
    return refuse(
      'broken-quotes',
      `${where} has a quotation mark that is not closed at the end of its cell.`,
    );
  }

  const rows: Row<Name>[] = [];
  for (const [index, cells] of data.entries()) {
    if (index <= top || cells.every((cell) => BLANK.test(cell)) || namesIn(cells).join() === names.join())
      continue;
    const extra = cells.findIndex((cell, column) => cell && column >= headings.length);
    if (extra !== -1) {
      const advice = `Give the column a heading, or put quotation marks round any cell that has ${quoted(separator)} in it.`;
      return refuse(
        'extra-cell',
        `Row ${index + 1}, column ${extra + 1}: there is no heading over this cell. ${advice}`,
      );
    }
    rows.push({ number: index + 1, cell: (column) => cells[names.indexOf(column)] ?? '' });
  }
  return valid(rows);
}

export function refuseCell<Name extends string>(row: Row<Name>, column: Name, why: string): Refused {
  return refuse('bad-cell', `Row ${row.number}, column “${column}”: ${why}`);
}

/** The header also tells the separator: it is the one that splits a row into all of the headings. */
function findHeader(
  lines: string,
  wanted: readonly string[],
  namesIn: (cells: readonly string[]) => string[],
): Checked<Header> {
  const candidates = SEPARATORS.flatMap((separator) =>
    parse(lines, separator, MOST_ROWS_TO_HEADER).data.map((cells, row): Header => {
      const names = namesIn(cells);
      return { separator, row, cells, missing: wanted.filter((name) => !names.includes(name)) };
    }),
  );
  const [best] = candidates
    .filter(({ separator, cells }) => cells.length > 1 || separator === '\0')
    .sort((one, next) => one.missing.length - next.missing.length || next.cells.length - one.cells.length);
  if (best?.missing.length === 0) return valid(best);

  const list = (names: readonly string[]): string => new Intl.ListFormat('en-GB').format(names.map(quoted));
  if (!best || best.missing.length === wanted.length) {
    return refuse('no-header', `It has no header. Begin it with a row that says ${list(wanted)}.`);
  }
  return refuse('missing-column', `The header, in row ${best.row + 1}, lacks ${list(best.missing)}.`);
}

function parse(lines: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  // The parser takes a quotation mark after a space as part of the cell, which people who type a file do not mean.
  const opening = new RegExp(`(^|[${delimiter}]) +"`, 'gm');
  return Papa.parse<string[]>(lines.replace(opening, '$1"'), {
    delimiter,
    newline: '\n',
    preview,
    transform: tidy,
  });
}

/** "Home score", "HOME_SCORE" and "homeScore" are one heading. */
function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
