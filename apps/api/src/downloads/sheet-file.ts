import { writeSheet, type Sheet, type SheetFormat } from '@spellkeeper/sheets/writing';

/** For a thread, whose tasks take one argument. */
export function writeSheetFile({
  sheet,
  format,
}: {
  sheet: Sheet;
  format: SheetFormat;
}): Promise<Uint8Array> {
  return writeSheet(sheet, format);
}
