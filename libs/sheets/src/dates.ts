import { at, valid, type Checked } from '@spellkeeper/decider';
import { saysNothing } from './numbers';
import { refuseAt, type Placed } from './place';
import type { Ask } from './question';
import { narrow, quoted } from './text';
import { twoDigits } from './times';

const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const ORDERS = ['day-first', 'month-first', 'year-first'] as const;
type Order = (typeof ORDERS)[number];

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ?/i;
const TIME_AFTER =
  /(?:T|,? (?:at )?)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]\.?m\.?)?|\d{1,2}(?:\.\d\d)? ?[ap]\.?m\.?)(?: ?(Z|UTC|[+-]\d\d:?\d\d))?$/i;
/** An unformatted cell holds a date as the days since 30 December 1899. */
const SERIAL = /^([3-7]\d{4})([.,]\d+)?$/;
const LEAP_YEAR = 2000;

interface Day {
  /** Null where it is left out. */
  readonly year: number | null;
  readonly month: number;
  readonly day: number;
}

export interface ListedDate {
  /** As `2031-09-30`. */
  readonly day: string;
  /** Any time that was written after it. */
  readonly time: Placed;
  /** As `+01:00`, if that time had one. */
  readonly offset: string | null;
}

interface Written extends Omit<ListedDate, 'day'> {
  readonly cell: Placed;
  /** What it means in each order. Null where that is no real day. */
  readonly means: Readonly<Record<Order, Day | null>>;
}

/** A column of dates, read together: one that can be read only one way settles the order of the rest. */
export function readDates(
  cells: readonly Placed[],
  thisYear: number,
  ask: Ask,
): Checked<(ListedDate | null)[]> {
  const written = cells.map((cell) => (saysNothing(cell.text) ? null : parse(cell)));
  const given = written.flatMap((date) => date ?? []);
  let orders: readonly Order[] = ORDERS;
  for (const { cell, means } of given) {
    if (ORDERS.every((order) => !means[order])) {
      return refuseAt(
        cell,
        `${quoted(cell.text)} is not a date. Write it like 30 September 2031, or 2031-09-30.`,
      );
    }
    orders = orders.filter((order) => means[order]);
    if (orders.length === 0) {
      return refuseAt(
        cell,
        `${quoted(cell.text)} has its day and month in another order than the dates above it.`,
      );
    }
  }

  const order = chooseOrder(given, orders, ask);
  let last: { year: number; month: number } | null = null;
  const dates: (ListedDate | null)[] = [];
  for (const date of written) {
    const meant = date?.means[order];
    if (!date || !meant) {
      dates.push(null);
      continue;
    }
    // With no year, a date is the one nearest to that above it, so a list may run on past December.
    const year: number =
      meant.year ??
      (last ? last.year + Math.round((last.month - meant.month) / 12) : askYear(date.cell, thisYear, ask));
    if (!realDay(year, meant.month, meant.day)) return refuseAt(date.cell, `${year} has no 29 February.`);
    last = { year, month: meant.month };
    dates.push({
      day: `${year}-${twoDigits(meant.month)}-${twoDigits(meant.day)}`,
      time: date.time,
      offset: date.offset,
    });
  }
  return valid(dates);
}

function chooseOrder(dates: readonly Written[], orders: readonly Order[], ask: Ask): Order {
  const spelt = ({ means }: Written): string[] => orders.map((order) => inWords(means[order]));
  const doubtful = dates.find((date) => new Set(spelt(date)).size > 1);
  if (!doubtful) return at(orders, 0);
  const answer = ask({
    id: 'date-order',
    text: `${doubtful.cell.place}: which day is ${quoted(doubtful.cell.text)}? The other dates will be read the same way.`,
    choices: orders.map((id) => ({ id, label: inWords(doubtful.means[id]) })),
  });
  return orders.find((order) => order === answer) ?? at(orders, 0);
}

function askYear({ text, place }: Placed, thisYear: number, ask: Ask): number {
  const choices = [thisYear, thisYear + 1, thisYear - 1].map(String).map((id) => ({ id, label: id }));
  return Number(ask({ id: 'year', text: `${place}: in which year is ${quoted(text)}?`, choices }));
}

function inWords(day: Day | null): string {
  return day ? `${day.day} ${MONTHS[day.month - 1]} ${day.year ?? ''}`.trim() : '';
}

function parse(cell: Placed): Written {
  const whole = narrow(cell.text);
  const [after = '', time = '', zone] = TIME_AFTER.exec(whole) ?? [];
  const text = whole.slice(0, whole.length - after.length).replace(WEEKDAY, '');
  const offset = zone ? zone.replace(/^(z|utc)$/i, '+0000').replace(/:?(\d\d)$/, ':$1') : null;
  const [, serial, fraction] = SERIAL.exec(text) ?? [];
  const plain = serial ? new Date(Date.UTC(1899, 11, 30 + Number(serial))).toISOString().slice(0, 10) : text;
  // A spreadsheet writes midnight after a date that has no time.
  const clock = fraction ? `0${fraction.padEnd(4, '0')}` : time;
  const isMidnight = !zone && /^(0?0:00(:00(\.0+)?)?|12:00(:00)? ?am|0[.,]0+)$/i.test(clock);
  return { cell, time: { ...cell, text: isMidnight ? '' : clock }, offset, means: meanings(plain) };
}

function meanings(text: string): Written['means'] {
  const always = (day: Day | null): Written['means'] => ({
    'day-first': day,
    'month-first': day,
    'year-first': day,
  });
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/gi, ' ')
    .split(/[-–/., '’]+|(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)/i)
    .filter(Boolean);
  const named = parts.findIndex((part) => monthOf(part) > 0);
  const [first = '', second = '', third, ...rest] = parts.filter((_, index) => index !== named);
  if (rest.length > 0) return always(null);
  if (named >= 0) {
    const [day, year] = first.length === 4 ? [second, first] : [first, second || undefined];
    return always(third ? null : dayOf(year, String(monthOf(at(parts, named))), day));
  }
  if (first.length === 4) return always(dayOf(first, second, third ?? ''));
  return {
    'day-first': dayOf(third, second, first),
    'month-first': dayOf(third, first, second),
    'year-first': /^\d\d-\d\d-\d\d$/.test(text) ? dayOf(first, second, third ?? '') : null,
  };
}

/** From 1, or 0 if it is no month's name. */
function monthOf(word: string): number {
  return word.length < 3
    ? 0
    : MONTHS.findIndex((month) => month.toLowerCase().startsWith(word.toLowerCase())) + 1;
}

function dayOf(year: string | undefined, month: string, day: string): Day | null {
  if (![month, day].every((part) => /^\d\d?$/.test(part)) || !/^(20)?\d\d$/.test(year ?? '00')) return null;
  const found = { year: year ? 2000 + Number(year.slice(-2)) : null, month: Number(month), day: Number(day) };
  return realDay(found.year ?? LEAP_YEAR, found.month, found.day) ? found : null;
}

function realDay(year: number, month: number, day: number): boolean {
  return new Date(Date.UTC(year, month - 1, day)).getUTCMonth() === month - 1 && month <= 12;
}
