import { valid, type Checked } from '@spellkeeper/decider';
import { refuseCell, type Row } from './sheet';
import { quoted } from './text';

const LARGEST = 1e9;
const NOTHING = /^([-–—]*|n\/?a|null|tb[acd])$/i;
const NUMBER = /^[+-]?(\d+|\d*[.,]\d+)$/;
/** Thousands in one country, and thousandths in another. */
const TWO_WAYS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** A number with a decimal point, a decimal comma or a half sign. Null where the cell says that there is none. */
export function numberIn<Name extends string>(row: Row<Name>, column: Name): Checked<number | null> {
  const cell = row.cell(column);
  if (NOTHING.test(cell)) return valid(null);
  const plain = cell
    .replace(/^[−–]/, '-')
    .replace(/ ?½$/, '.5')
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, '');
  if (TWO_WAYS.test(plain)) {
    const advice = 'Write it with no mark between thousands, and at most two decimals.';
    return refuseCell(row, column, `${quoted(cell)} could be read two ways. ${advice}`);
  }
  if (!NUMBER.test(plain)) return refuseCell(row, column, `${quoted(cell)} is not a number.`);
  const number = Number(plain.replace(',', '.'));
  return Math.abs(number) < LARGEST
    ? valid(number)
    : refuseCell(row, column, `${quoted(cell)} is too large.`);
}
