import { USUAL_CALENDARS, type Calendar, type HomeNight, type Windows } from '@spellkeeper/competition';
import { valid, type Checked } from '@spellkeeper/decider';
import { checkName, tidyName } from '../accounts/check-name';

type Optional<Fields> = { readonly [Key in keyof Fields]?: Fields[Key] | null };

export interface CalendarInput
  extends
    Pick<Calendar, 'timeZone' | 'firstDay' | 'rhythm' | 'automaticForfeits'>,
    Optional<Omit<Windows, 'automaticForfeits'> & Pick<Calendar, 'time' | 'every' | 'venue'>> {
  readonly skipped: readonly { readonly from: string; readonly to?: string | null }[];
  readonly venues: readonly { readonly name: string; readonly room?: number | null }[];
  readonly homes: readonly (Optional<Omit<HomeNight, 'team'>> & { readonly teamId: string })[];
}

/** Fills in what was left out, and tidies the venues' names. The rules check the rest. */
export function calendarFrom(input: CalendarInput | null | undefined): Checked<Calendar | null> {
  if (!input) return valid(null);
  for (const { name } of input.venues) {
    const checked = checkName(name, 'venue');
    if (!checked.ok) return checked;
  }
  const { timeZone, firstDay, rhythm, automaticForfeits } = input;
  const usual = USUAL_CALENDARS[rhythm];
  const every = input.every ?? usual.every;
  const named = (venue?: string | null): string | null => (venue ? tidyName(venue) : null);
  return valid({
    timeZone,
    firstDay,
    time: input.time ?? usual.time,
    rhythm,
    every,
    skipped: input.skipped.map(({ from, to }) => ({ from, to: to ?? from })),
    lastsMinutes:
      input.lastsMinutes ?? (rhythm === 'minutes' ? Math.min(every, usual.lastsMinutes) : usual.lastsMinutes),
    checkInMinutes: input.checkInMinutes ?? usual.checkInMinutes,
    graceMinutes: input.graceMinutes ?? usual.graceMinutes,
    reminderHours: input.reminderHours ?? usual.reminderHours,
    playByDays: input.playByDays ?? usual.playByDays,
    automaticForfeits,
    venues: input.venues.map(({ name, room = null }) => ({ name: tidyName(name), room })),
    venue: named(input.venue),
    homes: input.homes.map(({ teamId, venue, weekday = null, time = null }) => ({
      team: teamId,
      venue: named(venue),
      weekday,
      time,
    })),
  });
}
