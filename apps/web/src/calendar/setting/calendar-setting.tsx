import type { ReactNode } from 'react';
import { UsualCalendarsDocument, type OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { query } from '../../graphql/server';
import { Disclosure } from '../../ui/disclosure';
import { count } from '../../ui/wording';
import { describeCalendar } from '../describe-calendar';
import { CalendarForm } from './calendar-form';

/** The organiser's calendar: open during set-up, and folded away once the season runs. */
export async function CalendarSetting({
  season,
}: {
  readonly season: OrganisedSeasonFragment;
}): Promise<ReactNode> {
  const { id, calendar, earlierCalendar, divisions, timetable, status } = season;
  const form = (
    <CalendarForm
      seasonId={id}
      calendar={calendar}
      earlierCalendar={earlierCalendar}
      teams={divisions.flatMap(({ teams }) => teams)}
      usual={await query(UsualCalendarsDocument)}
    />
  );
  if (status === 'SETTING_UP') return form;
  const clashes =
    timetable.clashCount > 0 ? ` It has ${count(timetable.clashCount, 'clash', 'clashes')} over a room.` : '';
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="max-w-prose text-muted">
        {describeCalendar(calendar)}
        {clashes}
      </p>
      <Disclosure
        title="Change the calendar"
        summary="Rounds that have begun, and dates set by hand, stay as they are."
      >
        {form}
      </Disclosure>
    </div>
  );
}
