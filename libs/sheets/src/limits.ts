/** Any file. A word list of 700,000 long words is about 11 MB. */
export const MOST_FILE_BYTES = 16_000_000;
export const MOST_SHEET_BYTES = 5_000_000;
/** An .xlsx file is a zip, which may hold a thousand times its size. */
export const MOST_UNPACKED_BYTES = 50_000_000;
export const MOST_ROWS = 100_000;
export const MOST_CELLS = 5_000_000;

export function tooLarge(mostBytes: number): string {
  return `It is larger than ${mostBytes / 1_000_000} MB.`;
}
