import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { MOST_SHEET_BYTES, tooLarge } from './limits';
import { decodeText } from './text';

/** One tab of a workbook. */
export interface Tab {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
}

/** The whole of a text file, or one tab of a workbook. */
export type Page = string | Tab;

const ZIP = [0x50, 0x4b, 3, 4];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** The pages of a CSV, TSV or .xlsx file. There is at least one. */
export async function openFile(bytes: Uint8Array): Promise<Checked<Page[]>> {
  const beginsWith = (mark: readonly number[]): boolean => mark.every((byte, index) => bytes[index] === byte);
  if (bytes.length > MOST_SHEET_BYTES) return refuse('file-too-large', tooLarge(MOST_SHEET_BYTES));
  if (beginsWith(OLD_OFFICE)) {
    return refuse(
      'old-workbook',
      'It is an .xls file, or has a password. Save it as .xlsx, with no password.',
    );
  }
  // Loaded only when it is needed, so that a command given a CSV file starts no slower.
  if (beginsWith(ZIP)) return (await import('./workbook')).readWorkbook(bytes);
  const text = decodeText(bytes);
  return text.ok ? valid([text.value]) : text;
}
