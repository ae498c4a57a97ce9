import { isSlow } from '@spellkeeper/game';
import type { Terms } from '../season/board-terms';
import type { Appointment, Times } from './attendance';
import { EVENING_WINDOWS, isOneDay, type Calendar, type FixtureDate } from './calendar';
import { DAY, HOUR, MINUTE } from './durations';

/** Time enough to hear of a date. In a one-day event everyone is already there, and check-in is notice enough. */
export function fairNotice(calendar: Calendar): number {
  return isOneDay(calendar) ? calendar.checkInMinutes * MINUTE : DAY;
}

export interface DateChoice extends Pick<FixtureDate, 'venue' | 'playBy' | 'setBy'> {
  readonly startsAt: number | null;
}

/** A date that comes without fair notice never costs a side an automatic forfeit, unless its captain agreed to it. */
export function dateFrom(
  calendar: Calendar | null,
  { startsAt, ...choice }: DateChoice,
  before: FixtureDate | null,
  now: number,
): FixtureDate {
  if (startsAt === null) return { ...choice, times: null, automaticForfeits: false };
  const windows = calendar ?? EVENING_WINDOWS;
  const checkInAt = startsAt - windows.checkInMinutes * MINUTE;
  const times = {
    remindAt: Math.min(checkInAt, startsAt - windows.reminderHours * HOUR),
    checkInAt,
    startsAt,
    absentAt: startsAt + windows.graceMinutes * MINUTE,
    endsAt: startsAt + windows.lastsMinutes * MINUTE,
  };
  const known =
    before?.automaticForfeits && before.times?.startsAt === startsAt && before.venue === choice.venue;
  const automaticForfeits =
    calendar !== null &&
    calendar.automaticForfeits &&
    (known || choice.setBy === 'captains' || startsAt - now >= fairNotice(calendar));
  return { ...choice, times, automaticForfeits };
}

export function isPlayedOverDays({ boardGroups }: Pick<Terms, 'boardGroups'>): boolean {
  return boardGroups.every(({ clock }) => isSlow(clock));
}

/** Nobody sits waiting for a game that is played over days, so there is a day either side of its start to turn up. */
export function appointmentFor({ times, playBy, automaticForfeits }: FixtureDate, terms: Terms): Appointment {
  if (!times || !isPlayedOverDays(terms)) return { times, playBy, automaticForfeits };
  const checkInAt = times.startsAt - DAY;
  const unhurried = {
    checkInAt,
    remindAt: Math.min(times.remindAt, checkInAt),
    absentAt: times.startsAt + DAY,
  };
  return { times: { ...times, ...unhurried }, playBy, automaticForfeits };
}

/** When captains are asked for their line-ups. A fixture with no new date opens at last to go to the organiser. */
export function opensAt(date: FixtureDate, terms: Terms): number {
  const { times, playBy } = appointmentFor(date, terms);
  return times ? Math.min(times.remindAt, times.startsAt - terms.lineUpWindowSeconds * 1000) : playBy;
}

export type Span = Pick<Times, 'startsAt' | 'endsAt'>;

export function overlap(one: Span | null | undefined, other: Span | null | undefined): boolean {
  return Boolean(one && other && one.startsAt < other.endsAt && other.startsAt < one.endsAt);
}
