import {
  appointmentFor,
  isUnplayed,
  otherSide,
  roundOf,
  SIDES,
  type Fixture,
  type Season,
  type SeasonFixture,
} from '@spellkeeper/competition';

/** The most pressing first. */
export const TASK_KINDS = [
  'check-in',
  'deal-with-absence',
  'decide-overdue',
  'chase-sheet',
  'answer-proposal',
  'answer-swap',
  'find-date',
  'reminder',
] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

/** Someone's parts in one season. */
export interface Parts {
  readonly player: string;
  readonly teams: ReadonlySet<string>;
  readonly captained: ReadonlySet<string>;
  readonly organises: boolean;
}

/** What can be told from the season alone. */
export function arrangingTask(
  { proposal, date, ...fixture }: SeasonFixture,
  { captained }: Parts,
  now: number,
): TaskKind | null {
  if ((date?.playBy ?? Infinity) <= now) return null;
  if (proposal) return captained.has(fixture[otherSide(proposal.side)]) ? 'answer-proposal' : null;
  return date && !date.times && SIDES.some((side) => captained.has(fixture[side])) ? 'find-date' : null;
}

/** Whether `attendanceTask` could find anything, so that only a few fixtures' streams are read. */
export function mayNeedAttendance(
  season: Season,
  fixture: SeasonFixture,
  parts: Parts,
  now: number,
): boolean {
  const { date, duty, home, away } = fixture;
  const terms = date && roundOf(season, fixture)?.terms;
  if (!terms) return false;
  const isInvolved = parts.teams.has(home) || parts.teams.has(away) || duty?.player === parts.player;
  const isNear = (appointmentFor(date, terms).times?.remindAt ?? Infinity) <= now;
  return (isInvolved && isNear) || (parts.organises && date.playBy <= now);
}

/** The games that are still going after their fixture's play-by date. */
export function gamesRunningLate(fixture: Fixture | null, now: number): string[] {
  if (!fixture?.attendance || fixture.attendance.appointment.playBy > now) return [];
  return fixture.boards.flatMap(({ started, result, game }) => (started && !result && game ? game : []));
}

export function attendanceTask(
  { duty }: SeasonFixture,
  fixture: Fixture | null,
  parts: Parts,
  now: number,
): TaskKind | null {
  if (!fixture?.attendance || !isUnplayed(fixture)) return null;
  const { appointment, reminded, checkIn, checkedIn, absent, overdue } = fixture.attendance;
  if (overdue) return parts.organises ? 'decide-overdue' : null;
  const own = SIDES.filter((side) => parts.teams.has(fixture.teams[side]));
  const isOn = now < Math.max(appointment.times?.endsAt ?? 0, checkIn?.deadline ?? 0);
  const isAwaited = isOn && !fixture.boards.some(({ started }) => started);
  if (checkIn && isAwaited && own.some((side) => !checkedIn[side])) return 'check-in';
  if (absent?.length && duty?.player === parts.player) return 'deal-with-absence';
  return reminded && isAwaited ? 'reminder' : null;
}
