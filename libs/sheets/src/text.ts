import { refuse, valid, type Checked } from '@spellkeeper/decider';

const NOT_TEXT = refuse(
  'not-utf-8',
  'It is not UTF-8 text. Save it as UTF-8: in a spreadsheet, choose “CSV UTF-8”.',
);

/** Any other encoding is refused, since a guess could garble a name. */
export function decodeText(bytes: Uint8Array): Checked<string> {
  if (bytes.includes(0)) return NOT_TEXT;
  try {
    return valid(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return NOT_TEXT;
  }
}

/** Without stray or invisible spaces, and with its accents composed. */
export function tidy(cell: string): string {
  return composed(cell.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, ''))
    .replace(/\s+/g, ' ')
    .trim();
}

/** With the full-width letters and digits of an East Asian keyboard as ordinary ones. */
export function narrow(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
}

/** A user's text inside one of our sentences. */
export function quoted(text: string): string {
  return `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/**
 * In NFC, with at most 30 marks on a letter, which Unicode holds to be more than any language needs (UAX #15).
 * Normalising sorts a letter's marks in time that grows with the square of their number.
 */
export function composed(text: string): string {
  return text.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize('NFC');
}
