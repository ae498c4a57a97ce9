import type { Checked } from '@spellkeeper/decider';
import { MOST_SHEET_BYTES } from '@spellkeeper/sheets';
import { Mistake } from './mistake';
import { readTextFile } from './text-file';

/** What one of the readers of spreadsheets makes of a user's file. */
export async function readSheetFile<Value>(
  path: string,
  read: (text: string) => Checked<Value>,
): Promise<Value> {
  const sheet = read(await readTextFile(path, MOST_SHEET_BYTES));
  if (!sheet.ok) throw new Mistake(`Cannot read ${path}. ${sheet.refusal.message}`);
  return sheet.value;
}
