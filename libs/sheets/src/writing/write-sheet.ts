import Papa from 'papaparse';
import writeXlsxFile, { type CellObject } from 'write-excel-file/universal';
import { guard } from '../formula-guard';

export const SHEET_FORMATS = ['csv', 'xlsx'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

export type Cell = string | number | null;

export interface Sheet {
  /** On a workbook's tab. */
  readonly name: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** Without it, Excel reads UTF-8 as the computer's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** Spreadsheets may split a line at any of these, as well as at commas. */
const OTHER_SEPARATORS = /[;\t|]/;

/** Unless it is named, bold cells have no font at all. */
const FONT = { fontFamily: 'Calibri', fontSize: 11 };
const LONGEST_TAB_NAME = 31;
const WIDEST_COLUMN = 60;
/** Keeps a cell as text even when someone edits it. */
const TEXT_FORMAT = '@';

/** Text stays text, whatever it begins with, and numbers stay numbers. */
export async function writeSheet(sheet: Sheet, format: SheetFormat): Promise<Uint8Array> {
  return format === 'csv' ? writeCsv(sheet) : writeWorkbook(sheet);
}

function writeCsv({ headings, rows }: Sheet): Uint8Array {
  const lines = [headings, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guard(cell) : cell)),
  );
  const text = Papa.unparse(lines, { quotes: (cell) => OTHER_SEPARATORS.test(String(cell)) });
  return new TextEncoder().encode(`${BYTE_ORDER_MARK}${text}\r\n`);
}

async function writeWorkbook({ name, headings, rows }: Sheet): Promise<Uint8Array> {
  const header = headings.map((value, column): CellObject => {
    const align = rows.some((row) => typeof row[column] === 'number') ? 'center' : 'left';
    return { value, align, fontWeight: 'bold' };
  });
  const columns = headings.map((heading, column) => {
    const longest = rows.reduce(
      (most, row) => Math.max(most, String(row[column] ?? '').length),
      heading.length,
    );
    return { width: Math.min(longest + 3, WIDEST_COLUMN) };
  });
  const file = await writeXlsxFile(
    [header, ...rows.map((row) => row.map(workbookCell))],
    {
      sheet: tabName(name),
      columns,
      stickyRowsCount: 1,
      orientation: 'landscape',
    },
    FONT,
  ).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}

function workbookCell(cell: Cell): CellObject | null {
  if (typeof cell === 'number') return { value: cell, align: 'center' };
  if (!cell) return null;
  // A workbook reads _x0041_ as the letter A, unless its first underscore is itself written that way.
  return { value: cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'), format: TEXT_FORMAT };
}

function tabName(name: string): string {
  const allowed = name.replace(/[^\p{L}\p{N}]+/gu, ' ').slice(0, LONGEST_TAB_NAME);
  return allowed.replace(/\p{Cs}/u, '').trim() || 'Sheet';
}
