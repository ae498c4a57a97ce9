import { refuse, type Refused } from '@spellkeeper/decider';
import type { Calendar } from './calendar';
import { DAY } from './durations';
import { isDay, isTimeZone, momentOf } from './rhythm';

export const MOST_VENUES = 200;
const MOST_SKIPPED = 100;
const MOST_YEARS_AHEAD = 5;
const TIME = /^([01]\d|2[0-3]):[0-5]\d$/;

type Figure = { [Key in keyof Calendar]: Calendar[Key] extends number ? Key : never }[keyof Calendar];
type Limit = readonly [least: number, most: number, sentence: (range: string) => string];

const APART: Record<Calendar['rhythm'], Limit> = {
  days: [1, 90, (range) => `Rounds are ${range} days apart.`],
  minutes: [5, 720, (range) => `A one-day event’s rounds are ${range} minutes apart.`],
};

const LIMITS: readonly (readonly [Figure, Limit])[] = [
  ['lastsMinutes', [5, 1440, (range) => `A fixture lasts ${range} minutes.`]],
  ['checkInMinutes', [1, 1440, (range) => `Check-in opens ${range} minutes before the start.`]],
  ['graceMinutes', [1, 1440, (range) => `A team may be ${range} minutes late.`]],
  ['reminderHours', [1, 336, (range) => `A reminder comes ${range} hours before the start.`]],
  ['playByDays', [0, 365, (range) => `The play-by date is ${range} days after a stage’s last fixture.`]],
];

/** Null if dates can be made from it. */
export function checkCalendar(calendar: Calendar, teams: readonly string[], now: number): Refused | null {
  const fault =
    faultInRhythm(calendar) ??
    faultInReach(calendar, now) ??
    faultInVenues(calendar) ??
    faultInHomes(calendar, teams);
  return fault ? refuse('bad-calendar', fault) : null;
}

function faultInRhythm(calendar: Calendar): string | null {
  const { timeZone, firstDay, time, skipped } = calendar;
  if (!isTimeZone(timeZone)) return 'Choose a time zone by its name, such as Europe/London.';
  if (!isDay(firstDay)) return 'The first day must be a real date, written like 2031-09-30.';
  if (!TIME.test(time)) return 'The starting time must be written like 19:30.';
  for (const [figure, [least, most, sentence]] of [['every', APART[calendar.rhythm]] as const, ...LIMITS]) {
    if (calendar[figure] < least || calendar[figure] > most) return sentence(`from ${least} to ${most}`);
  }
  if (calendar.rhythm === 'minutes' && calendar.lastsMinutes > calendar.every) {
    return 'A fixture cannot last longer than the time from one round to the next.';
  }
  if (skipped.length > MOST_SKIPPED) return `A calendar can skip at most ${MOST_SKIPPED} stretches of days.`;
  if (!skipped.every(({ from, to }) => isDay(from) && isDay(to))) {
    return 'A day to skip must be a real date, written like 2031-12-25.';
  }
  const backwards = skipped.find(({ from, to }) => to < from);
  return backwards ? `The days to skip from ${backwards.from} end before they begin.` : null;
}

function faultInReach(calendar: Calendar, now: number): string | null {
  const days = [calendar.firstDay, ...calendar.skipped.map(({ to }) => to)];
  const far = days.find((day) => momentOf(calendar, day, calendar.time) > now + MOST_YEARS_AHEAD * 366 * DAY);
  return far ? `${far} is more than ${MOST_YEARS_AHEAD} years ahead.` : null;
}

function faultInVenues({ venues, venue, homes }: Calendar): string | null {
  if (venues.length > MOST_VENUES) return `A season has at most ${MOST_VENUES} venues.`;
  const names = venues.map(({ name }) => name);
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice) return `${twice} is listed twice among the venues.`;
  const cramped = venues.find(({ room }) => room !== null && room < 1);
  if (cramped) return `${cramped.name} needs room for at least one fixture.`;
  const used = [venue, ...homes.map((home) => home.venue)];
  return used.every((name) => name === null || names.includes(name))
    ? null
    : 'A venue that is used is missing from the list of venues.';
}

function faultInHomes({ homes, rhythm, every }: Calendar, teams: readonly string[]): string | null {
  const unhoused = new Set(teams);
  if (!homes.every(({ team }) => unhoused.delete(team)))
    return 'Only a team in the season can have a home, and only one.';
  if (homes.some(({ weekday }) => weekday !== null && (weekday < 1 || weekday > 7))) {
    return 'A home night is a day of the week, from 1 for Monday to 7 for Sunday.';
  }
  if (homes.some(({ time }) => time !== null && !TIME.test(time)))
    return 'A home night’s time must be written like 19:30.';
  if (
    homes.some(({ weekday, time }) => weekday !== null || time !== null) &&
    (rhythm !== 'days' || every < 7)
  ) {
    return 'Teams can have their own home nights only if rounds are at least a week apart.';
  }
  return null;
}
