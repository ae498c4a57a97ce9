import type { CalendarChoicesFragment, Rhythm } from '../../graphql/generated/graphql';
import { dayInput, startOfDay } from '../reader-time';

export type CalendarDraft = CalendarChoicesFragment;

export interface DraftProps {
  readonly draft: CalendarDraft;
  readonly change: (changes: Partial<CalendarDraft>) => void;
}

/** The server's usual choices, a week from today in the reader's zone, at last season's venues if there were any. */
export function freshDraft(
  usual: CalendarDraft,
  teams: readonly { id: string }[],
  earlier: CalendarDraft | null,
): CalendarDraft {
  const kept =
    earlier?.rhythm === usual.rhythm
      ? earlier
      : { ...usual, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone };
  return {
    ...forTeams(kept, teams),
    firstDay: dayInput(startOfDay(dayInput(new Date()), 7)),
    skipped: [],
  };
}

/** Without the homes of teams that have left. */
export function forTeams(draft: CalendarDraft, teams: readonly { id: string }[]): CalendarDraft {
  return { ...draft, homes: draft.homes.filter(({ teamId }) => teams.some(({ id }) => id === teamId)) };
}

export function hasHomeNights({ rhythm, every }: Pick<CalendarDraft, 'every'> & { rhythm: Rhythm }): boolean {
  return rhythm === 'DAYS' && every >= 7;
}

/** Leaves out whatever the form is not showing. */
export function calendarInput(draft: CalendarDraft): CalendarDraft {
  const homes = draft.homes.map((home) =>
    hasHomeNights(draft) ? home : { ...home, weekday: null, time: null },
  );
  return {
    ...draft,
    skipped: draft.skipped.map(({ from, to }) => ({ from, to: to || from })),
    homes: homes.filter(({ venue, weekday, time }) => venue ?? weekday ?? time),
  };
}

export function replaced<Item>(items: readonly Item[], index: number, changes: Partial<Item>): Item[] {
  return items.map((item, place) => (place === index ? { ...item, ...changes } : item));
}
