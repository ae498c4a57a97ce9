import { valid, type Checked } from '@spellkeeper/decider';
import { saysNothing } from './numbers';
import { refuseAt, type Placed } from './place';
import type { Ask } from './question';
import { narrow, quoted } from './text';

const TIME = /^(\d{1,2})(?:[:.h]?(\d\d)(?::\d\d(?:\.\d+)?)?|h)? ?(?:([ap])\.?m\.?)?$/i;
/** An unformatted cell holds a time as a fraction of a day. */
const FRACTION = /^0[.,](\d{3,}|75|5)$/;
const MINUTES_A_DAY = 1440;

export function twoDigits(number: number): string {
  return String(number).padStart(2, '0');
}

/** As `19:30`. Null where the cell gives none. */
export function timeIn(cell: Placed, ask: Ask): Checked<string | null> {
  const { text, place } = cell;
  if (saysNothing(text)) return valid(null);
  if (FRACTION.test(text)) {
    const minutes = Math.round(Number(text.replace(',', '.')) * MINUTES_A_DAY) % MINUTES_A_DAY;
    return valid(`${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`);
  }
  const [, hours, minutes = '00', half] = TIME.exec(narrow(text)) ?? [];
  const hour = Number(hours);
  if (!hours || hour > (half ? 12 : 23) || Number(minutes) > 59) {
    return refuseAt(cell, `${quoted(text)} is not a time. Write it like 19:30.`);
  }
  const either = !half && /^[1-9]$/.test(hours);
  const choices = [
    { id: 'p', label: 'In the afternoon or evening' },
    { id: 'a', label: 'In the morning' },
  ];
  const meant = either
    ? ask({ id: `hour:${hour}`, text: `${place}: when is ${quoted(text)}?`, choices })
    : half?.toLowerCase();
  return valid(`${twoDigits(meant ? (hour % 12) + (meant === 'p' ? 12 : 0) : hour)}:${minutes}`);
}
