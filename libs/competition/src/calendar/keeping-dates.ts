import { accept, refuse, type Decision } from '@spellkeeper/decider';
import { canonicalJson } from '@spellkeeper/digest';
import { giveBackDowntime } from '@spellkeeper/game';
import type { BodyOf, FixtureEvent } from '../events';
import { forfeit } from '../fixture/boards';
import { lastCall, type Board, type Fixture, type FixtureContext } from '../fixture/fixture';
import { callLineUps } from '../fixture/line-ups';
import { SIDES } from '../result';
import type { Terms } from '../season/board-terms';
import type { Appointment } from './attendance';
import { HOUR } from './durations';

/** A fixture put off for longer than this is for another evening, and perhaps for other players. */
const SAME_OCCASION = 12 * HOUR;

/** What a dated fixture does by itself, before and after its boards are seated. */
export const BEFORE_SEATING = [followSeason, remind, openCheckIn];
export const AFTER_SEATING = [takeAttendance, passPlayBy];

/** Line-ups are due at the start. If that has gone by, captains get their usual time. */
export function lineUpDeadline(appointment: Appointment | null, terms: Terms, now: number): number {
  const due = appointment?.times?.startsAt ?? appointment?.playBy ?? now;
  return due > now ? due : now + terms.lineUpWindowSeconds * 1000;
}

/** Whether the fixture is waiting only for the time to check in to run out. */
export function attendanceIsDue(fixture: Fixture, now: number): boolean {
  const { checkIn, absent } = fixture.attendance ?? {};
  return Boolean(checkIn && !absent && checkIn.deadline <= now && waitingBoards(fixture).length > 0);
}

export function checkIn(
  { attendance, result }: Fixture,
  { side, by }: BodyOf<'TeamCheckedIn'>,
): Decision<FixtureEvent> {
  if (result) return refuse('fixture-decided', 'This fixture already has a result.');
  if (!attendance?.appointment.times) return refuse('no-date', 'This fixture has no date to check in for.');
  if (!attendance.checkIn) return refuse('check-in-not-open', 'Check-in opens shortly before the start.');
  return attendance.checkedIn[side] ? accept() : accept({ type: 'TeamCheckedIn', side, by });
}

function followSeason(fixture: Fixture, { brief, now }: FixtureContext): FixtureEvent[] {
  const before = fixture.attendance?.appointment ?? null;
  const appointment = brief?.appointment ?? null;
  if (fixture.result || canonicalJson({ is: before }) === canonicalJson({ is: appointment })) return [];
  const changed = { type: 'AppointmentChanged', appointment } as const;
  if (fixture.boards.length > 0) return [changed];

  const call = lastCall(fixture);
  const deadline = lineUpDeadline(appointment, fixture.terms, now);
  const ms = deadline - call.deadline;
  if (call.closed)
    return appointment && ms > SAME_OCCASION
      ? [changed, callLineUps(fixture.terms, 0, now, deadline)]
      : [changed];
  return ms === 0 ? [changed] : [changed, { type: 'DeadlineMoved', call: 0, ms, at: now, deadline }];
}

function remind(fixture: Fixture, { now }: FixtureContext): FixtureEvent[] {
  const times = fixture.attendance?.appointment.times;
  if (!times || fixture.attendance.reminded || !isUnplayed(fixture)) return [];
  const due = times.remindAt <= now && now < times.startsAt;
  return due ? [{ type: 'ReminderGiven', startsAt: times.startsAt }] : [];
}

function openCheckIn({ attendance, result }: Fixture, { now }: FixtureContext): FixtureEvent[] {
  const times = attendance?.appointment.times;
  return times && !result && !attendance.checkIn && times.checkInAt <= now ? [{ type: 'CheckInOpened' }] : [];
}

function takeAttendance(fixture: Fixture, { now, outages, sidesAtBoards }: FixtureContext): FixtureEvent[] {
  const { attendance } = fixture;
  const times = attendance?.appointment.times;
  if (!times || !attendance.checkIn || attendance.absent || fixture.result) return [];
  const extended = giveBackDowntime(attendance.checkIn, outages, now);
  if (extended) return [{ type: 'CheckInExtended', ...extended }];
  if (!attendanceIsDue(fixture, now)) return [];

  const underWay = fixture.boards.some(({ started }) => started);
  const absent = SIDES.filter(
    (side) => !underWay && !attendance.checkedIn[side] && !sidesAtBoards?.includes(side),
  );
  // After a long outage people have gone home, and giving the time back would not make a forfeit fair.
  const longOutage = attendance.checkIn.deadline - times.absentAt > times.absentAt - times.startsAt;
  // Nor would it be fair with no reminder, or at a board that has only this moment been seated.
  const fair = !longOutage && attendance.reminded && sidesAtBoards !== undefined;
  const forfeits = absent.length > 0 && attendance.appointment.automaticForfeits && fair;
  const lost = forfeits ? waitingBoards(fixture).map(({ board }) => forfeit(board, absent)) : [];
  return [{ type: 'AttendanceTaken', absent }, ...lost];
}

function passPlayBy(fixture: Fixture, { now }: FixtureContext): FixtureEvent[] {
  const { attendance } = fixture;
  const due = attendance && !attendance.overdue && attendance.appointment.playBy <= now;
  return due && isUnplayed(fixture) ? [{ type: 'PlayByPassed' }] : [];
}

/** A game that has started will end by its clock, so only boards that have not are still to be arranged. */
export function isUnplayed(fixture: Fixture): boolean {
  if (fixture.result || fixture.cancelled) return false;
  return fixture.boards.length === 0 || !lastCall(fixture).closed || waitingBoards(fixture).length > 0;
}

function waitingBoards({ boards }: Fixture): Board[] {
  return boards.filter(({ started, result }) => !started && !result);
}
