import Papa from 'papaparse';
import { unguard } from './formula-guard';
import type { Page } from './open-file';
import { tidy } from './text';

/** Found in no text, and so reads a whole line as one cell. */
export const NO_SEPARATOR = '\0';
export const SEPARATORS = [',', ';', '\t', '|'];

/** Nothing, a line ruled across the page, or the fence round a table in a chat message. */
const BLANK = /^([-=_~*:]{3,}|```\w*)?$/;

export interface Cells {
  readonly rows: readonly (readonly string[])[];
  /** The rows, counted from 0, in which a quotation mark is left open. */
  readonly broken: readonly number[];
}

/** A page's first `most` rows, tidied. A workbook's cells are apart already, and need no separator. */
export function cellsOf(page: Page, separator: string, most: number): Cells {
  if (typeof page !== 'string') return { rows: page.rows.slice(0, most), broken: [] };
  // The parser takes a quotation mark after a space as part of the cell, which people who type a file do not mean.
  // Each quoted cell is matched whole, so that what is inside one is left alone.
  const opening = new RegExp(`(^|[${separator}]) *("[^"]*(?:""[^"]*)*)`, 'gm');
  const { data, errors } = Papa.parse<string[]>(page.replace(/\r\n?/g, '\n').replace(opening, '$1$2'), {
    delimiter: separator,
    newline: '\n',
    preview: most,
    transform: (cell) => unguard(tidy(cell)),
  });
  return { rows: data, broken: errors.map(({ row = 0 }) => row) };
}

export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => BLANK.test(cell));
}
