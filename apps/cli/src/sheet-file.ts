import type { Checked } from '@spellkeeper/decider';
import { MOST_SHEET_BYTES, openFile, readFirst, type Page } from '@spellkeeper/sheets';
import { Mistake } from './mistake';
import { readBytes } from './text-file';

/** What one of the readers of spreadsheets makes of a user's file. */
export async function readSheetFile<Value>(
  path: string,
  read: (page: Page) => Checked<Value>,
): Promise<Value> {
  const pages = await openFile(await readBytes(path, MOST_SHEET_BYTES));
  const sheet = pages.ok ? readFirst(pages.value, read) : pages;
  if (!sheet.ok) throw new Mistake(`Cannot read ${path}. ${sheet.refusal.message}`);
  return sheet.value;
}
