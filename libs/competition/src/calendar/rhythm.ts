import { Temporal } from 'temporal-polyfill';
import type { Calendar, HomeNight } from './calendar';
import { MINUTE } from './durations';

type Zoned = Pick<Calendar, 'timeZone'>;

/** A time that the clocks skip moves on with them, and one that they repeat is the first of the two. */
export function momentOf({ timeZone }: Zoned, day: Temporal.PlainDate | string, time: string): number {
  return Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime: time }).epochMilliseconds;
}

function dayOf({ timeZone }: Zoned, moment: number): Temporal.PlainDate {
  return Temporal.Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(timeZone).toPlainDate();
}

export function firstStart(calendar: Calendar): number {
  return momentOf(calendar, calendar.firstDay, calendar.time);
}

/** The first start that the rhythm of days gives on a later day than `previous`, and no sooner than `earliest`. */
export function nextRoundDay(calendar: Calendar, previous: number | null, earliest: number): number {
  const first = Temporal.PlainDate.from(calendar.firstDay);
  const onOrAfter = (day: Temporal.PlainDate): Temporal.PlainDate => {
    const beats = Math.max(0, Math.ceil(first.until(day).days / calendar.every));
    return first.add({ days: beats * calendar.every });
  };
  const soonest = previous === null ? earliest : Math.max(earliest, endOfDay(calendar, previous, 0) + MINUTE);
  let day = onOrAfter(dayOf(calendar, soonest));
  for (;;) {
    const skippedTo = skippedUntil(calendar, day);
    const start = momentOf(calendar, day, calendar.time);
    if (!skippedTo && start >= soonest) return start;
    day = onOrAfter(Temporal.PlainDate.from(skippedTo ?? day).add({ days: 1 }));
  }
}

/** A round of a one-day event keeps its planned time if it can, and otherwise starts as soon as it may. */
export function nextSitting(calendar: Calendar, previous: number | null, earliest: number): number {
  const planned = previous === null ? firstStart(calendar) : previous + calendar.every * MINUTE;
  return Math.max(planned, firstStart(calendar), Math.ceil(earliest / MINUTE) * MINUTE);
}

/** The home team's first night in the week that its round begins. If that day is skipped, it keeps the round's day. */
export function onHomeNight(calendar: Calendar, roundStart: number, { weekday, time }: HomeNight): number {
  const roundDay = dayOf(calendar, roundStart);
  const night = roundDay.add({ days: weekday === null ? 0 : (weekday - roundDay.dayOfWeek + 7) % 7 });
  return momentOf(calendar, skippedUntil(calendar, night) ? roundDay : night, time ?? calendar.time);
}

/** The last minute of the day that comes so many days after a moment's. */
export function endOfDay(calendar: Zoned, moment: number, daysLater: number): number {
  return momentOf(calendar, dayOf(calendar, moment).add({ days: daysLater }), '23:59');
}

function skippedUntil({ skipped }: Calendar, day: Temporal.PlainDate): string | undefined {
  const text = day.toString();
  return skipped.find(({ from, to }) => from <= text && text <= to)?.to;
}

export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && parses(() => Temporal.PlainDate.from(text));
}

/** A named zone: a bare offset would not follow the clock changes. */
export function isTimeZone(timeZone: string): boolean {
  return /^[A-Za-z][\w+/-]*$/.test(timeZone) && parses(() => dayOf({ timeZone }, 0));
}

function parses(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch {
    return false;
  }
}
