import type { EventOf } from '@spellkeeper/decider/schema';
import type { BodyOf } from '../events';
import type { BySide, Side } from '../result';
import type { appointmentEvents } from '../schema/appointment';

export type AppointmentEvent = EventOf<typeof appointmentEvents>;
/** When a fixture is to be played, as its season tells it. */
export type Appointment = NonNullable<BodyOf<'AppointmentChanged'>['appointment']>;
export type Times = NonNullable<Appointment['times']>;

/** How a fixture is keeping its appointment. */
export interface Attendance {
  readonly appointment: Appointment;
  readonly reminded: boolean;
  /** Null until it opens. Its deadline moves on by any downtime after `since`. */
  readonly checkIn: { readonly since: number; readonly deadline: number } | null;
  readonly checkedIn: BySide<boolean>;
  /** Null until the time to check in is up. A side that arrives after that is taken off. */
  readonly absent: readonly Side[] | null;
  readonly overdue: boolean;
}

const AWAITED = { reminded: false, checkIn: null, checkedIn: { home: false, away: false }, absent: null };

export function evolveAttendance(before: Attendance | null, event: AppointmentEvent): Attendance | null {
  if (event.type === 'AppointmentChanged') return event.appointment && renew(before, event.appointment);
  if (!before) return null;
  switch (event.type) {
    case 'ReminderGiven':
      return { ...before, reminded: true };
    case 'CheckInOpened':
      return { ...before, checkIn: checkInOf(before.appointment) };
    case 'TeamCheckedIn':
      return {
        ...before,
        checkedIn: { ...before.checkedIn, [event.side]: true },
        absent: before.absent && before.absent.filter((side) => side !== event.side),
      };
    case 'CheckInExtended':
      return { ...before, checkIn: { since: event.at, deadline: event.deadline } };
    case 'AttendanceTaken':
      return { ...before, absent: event.absent };
    case 'PlayByPassed':
      return { ...before, overdue: true };
  }
}

/** Teams that have checked in stay so, unless the start moves. */
function renew(before: Attendance | null, appointment: Appointment): Attendance {
  if (!before || before.appointment.times?.startsAt !== appointment.times?.startsAt) {
    return { ...AWAITED, appointment, overdue: false };
  }
  return {
    ...before,
    appointment,
    checkIn: before.checkIn && checkInOf(appointment),
    overdue: before.overdue && appointment.playBy === before.appointment.playBy,
  };
}

function checkInOf({ times }: Appointment): Attendance['checkIn'] {
  return times && { since: times.checkInAt, deadline: times.absentAt };
}
