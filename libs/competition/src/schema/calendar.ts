import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { DATE_SETTERS, RHYTHMS } from '../calendar/calendar';
import { SIDES } from '../result';
import { appointment } from './appointment';
import { id, number, time } from './fields';

/** As `2031-09-30` and `19:30`, in the calendar's zone. */
const day = z.string();
const timeOfDay = z.string();
/** By the `name` that the calendar lists it under, for which the server gives an id. Null is online. */
const venue = z.string().nullable();

const calendar = z.strictObject({
  timeZone: z.string(),
  firstDay: day,
  time: timeOfDay,
  /** Rounds are `every` so many of these apart. */
  rhythm: z.enum(RHYTHMS),
  every: number,
  skipped: z.array(z.strictObject({ from: day, to: day })).readonly(),
  lastsMinutes: number,
  checkInMinutes: number,
  graceMinutes: number,
  reminderHours: number,
  playByDays: number,
  automaticForfeits: z.boolean(),
  /** `room` is for so many fixtures at once, or null for any number. */
  venues: z.array(z.strictObject({ name: z.string(), room: number.nullable() })).readonly(),
  /** For a fixture whose home team has none of its own. */
  venue,
  /** Monday is 1. Whatever is null is the round's. */
  homes: z
    .array(z.strictObject({ team: id, venue, weekday: number.nullable(), time: timeOfDay.nullable() }))
    .readonly(),
});

const date = appointment.extend({ venue, setBy: z.enum(DATE_SETTERS) });

export const calendarEvents = {
  CalendarSet: event({ calendar: calendar.nullable() }),
  /** What the calendar gives. Null takes a date away. */
  DatesSet: event({
    rounds: z
      .array(z.strictObject({ division: number, round: number, startsAt: time.nullable() }))
      .readonly(),
    fixtures: z.array(z.strictObject({ fixture: number, date: date.nullable() })).readonly(),
  }),
  /** By hand. A date with no times is a postponement until one is found. */
  FixtureRescheduled: event({ fixture: number, date }),
  /** Replaces any earlier proposal. */
  DateProposed: event({ fixture: number, side: z.enum(SIDES), startsAt: time.nullable(), venue }),
  DateProposalDropped: event({ fixture: number }),
};
