import { valid, type Checked } from '@spellkeeper/decider';
import { refuseAt, type Placed } from './place';
import { narrow, quoted } from './text';

const LARGEST = 1e9;
const NOTHING = /^([-–—?]*|#?n\/?a|null|none|tb[acd]|vs?\.?|postponed|ppd?\.?|p( ?[-–] ?p)?)$/i;
const NUMBER = /^[+-]?(\d+|\d*[.,]\d+)(e[+-]\d+)?$/i;
/** Thousands in one country, and thousandths in another. */
const TWO_WAYS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;

/** Whether a cell says that there is nothing to give yet. */
export function saysNothing(text: string): boolean {
  return NOTHING.test(text);
}

/** A number with a decimal point, a decimal comma or a half sign. Null where the cell says that there is none. */
export function numberIn(cell: Placed): Checked<number | null> {
  const { text } = cell;
  if (saysNothing(text)) return valid(null);
  const plain = narrow(text)
    .replace(/^[−–]/, '-')
    .replace(/ ?½$/, '.5')
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, '');
  if (TWO_WAYS.test(plain)) {
    const advice = 'Write it with no mark between thousands, and at most two decimals.';
    return refuseAt(cell, `${quoted(text)} could be read two ways. ${advice}`);
  }
  if (!NUMBER.test(plain)) return refuseAt(cell, `${quoted(text)} is not a number.`);
  const number = Number(plain.replace(',', '.'));
  return Math.abs(number) < LARGEST ? valid(number) : refuseAt(cell, `${quoted(text)} is too large.`);
}
