import { event } from '@spellkeeper/decider/schema';
import { z } from 'zod';
import { SIDES } from '../result';
import { id, time } from './fields';

const side = z.enum(SIDES);

export const appointment = z.strictObject({
  /** Null while it is postponed with no new date. */
  times: z
    .strictObject({ remindAt: time, checkInAt: time, startsAt: time, absentAt: time, endsAt: time })
    .nullable(),
  playBy: time,
  /** Whether a side that is absent forfeits without any official's word. */
  automaticForfeits: z.boolean(),
});

/** A fixture's own record of keeping its date. */
export const appointmentEvents = {
  /** Null once it has no date to keep, and is played whenever its players are ready. */
  AppointmentChanged: event({ appointment: appointment.nullable() }),
  ReminderGiven: event({ startsAt: time }),
  CheckInOpened: event({}),
  TeamCheckedIn: event({ side, by: id }),
  /** The server was down for `ms` of the time to check in. Downtime before `at` has now been given back. */
  CheckInExtended: event({ ms: time, at: time, deadline: time }),
  /** The time to check in is up. Any forfeits follow as the boards' results. */
  AttendanceTaken: event({ absent: z.array(side).readonly() }),
  /** It is still unplayed, so it goes to the organiser. */
  PlayByPassed: event({}),
};
