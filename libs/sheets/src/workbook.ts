import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MOST_CELLS, MOST_ROWS, MOST_UNPACKED_BYTES } from './limits';
import type { Tab } from './open-file';
import { tidy } from './text';

const DAMAGED = refuse(
  'bad-workbook',
  'It is damaged, or is not an .xlsx file. Save it again as .xlsx or CSV UTF-8.',
);
const TOO_BIG = refuse(
  'workbook-too-large',
  `Unpacked, it is larger than ${MOST_UNPACKED_BYTES / 1_000_000} MB. Copy the cells that you need into a new file.`,
);
const TOO_SPREAD = refuse(
  'workbook-too-large',
  'It has cells too far down or across to read. Copy the cells that you need into a new file.',
);

const LAST_ROW_OF_EXCEL = 2 ** 20;
const MINUTE = 60_000;
const ROW_OR_CELL = /<(?:[\w.-]+:)?(row|c)(?=[\s>])([^<>]*)>/g;
const ADDRESS = /\sr\s*=\s*["']([^"']*)/;

/** The tabs that have anything in them, with every cell as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<Checked<Tab[]>> {
  try {
    const parts = unpack(bytes);
    if (!parts) return TOO_BIG;
    if (isTooSpread(parts)) return TOO_SPREAD;
    // The reader sets no limits of its own, so it is given only what has passed ours, with nothing left to inflate.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0, mtime: '2000-01-02' }));
    const tabs = sheets
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: tidy(sheet), rows: data.map((row) => row.map(textOf)) }));
    return tabs.length > 0 ? valid(tabs) : refuse('empty-file', 'There is nothing in it.');
  } catch {
    return DAMAGED;
  }
}

/** Null if it is too large. A part is never unpacked past the size that it declares. */
function unpack(bytes: Uint8Array): Unzipped | null {
  let total = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) =>
      /\.(xml|rels)$/.test(name) && (total += Math.max(size, originalSize)) <= MOST_UNPACKED_BYTES,
  });
  return total > MOST_UNPACKED_BYTES ? null : parts;
}

/** The reader fills in every gap, so one cell in a far corner would cost gigabytes. */
function isTooSpread(parts: Unzipped): boolean {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [row, rows, columns] = [0, 0, 0];
    for (const [, tag, attributes = ''] of new TextDecoder().decode(part).matchAll(ROW_OR_CELL)) {
      const address = ADDRESS.exec(attributes)?.[1] ?? '';
      const [, letters = '', digits] = /^([A-Z]*)(\d*)$/.exec(address) ?? [];
      if (digits === undefined) throw new RangeError(`${address} is no address.`);
      row = Math.max(row + (tag === 'row' ? 1 : 0), Number(digits));
      if (row > LAST_ROW_OF_EXCEL) return true;
      if (tag === 'row' || attributes.endsWith('/')) continue;
      rows = row;
      columns = Math.max(
        columns,
        [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
      );
    }
    cells += rows * columns;
    if (rows > MOST_ROWS || cells > MOST_CELLS) return true;
  }
  return false;
}

function textOf(cell: unknown): string {
  // Three decimals would look like thousands, which a cell that holds a number cannot mean.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, '$&0');
  if (!(cell instanceof Date)) return tidy(String(cell ?? ''));
  // A workbook's dates have no zone, and a time alone falls on a day about 1900.
  const [day = '', time = ''] = new Date(Math.round(cell.getTime() / MINUTE) * MINUTE)
    .toISOString()
    .slice(0, 16)
    .split('T');
  if (day < '1905') return time;
  return time === '00:00' ? day : `${day} ${time}`;
}
