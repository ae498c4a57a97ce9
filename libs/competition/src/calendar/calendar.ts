import type { BodyOf } from '../events';

/** An organiser's choices, from which the dates of a season's rounds follow. */
export type Calendar = NonNullable<BodyOf<'CalendarSet'>['calendar']>;
export type HomeNight = Calendar['homes'][number];
export type FixtureDate = BodyOf<'FixtureRescheduled'>['date'];
export type Proposal = Omit<BodyOf<'DateProposed'>, 'fixture'>;

export const RHYTHMS = ['days', 'minutes'] as const;
export const DATE_SETTERS = ['calendar', 'list', 'organiser', 'captains'] as const;

/** A league that meets on evenings. A fixture that is given a date in a season with no calendar keeps these too. */
export const EVENING_WINDOWS = {
  lastsMinutes: 180,
  checkInMinutes: 30,
  graceMinutes: 30,
  reminderHours: 24,
  playByDays: 7,
  automaticForfeits: false,
};
export type Windows = typeof EVENING_WINDOWS;

/** What an organiser gets unless they choose otherwise. */
export const USUAL_CALENDARS: Record<Calendar['rhythm'], Windows & Pick<Calendar, 'time' | 'every'>> = {
  days: { ...EVENING_WINDOWS, time: '19:30', every: 7 },
  minutes: {
    ...EVENING_WINDOWS,
    time: '10:00',
    every: 60,
    lastsMinutes: 45,
    checkInMinutes: 5,
    graceMinutes: 10,
    playByDays: 0,
  },
};

/** Rounds that are minutes apart wait for each other, and run late if they must. */
export function isOneDay(calendar: Calendar | null): boolean {
  return calendar?.rhythm === 'minutes';
}
