import { on, type Jobs, type Occasion, type Process } from '@spellkeeper/ledger';
import type { Work } from '../jobs/job-queue';
import { placeOfFixture } from '../leagues/ids';
import { advanceSeason } from '../leagues/jobs/leagues.process';
import { fixtureStream, seasonStream } from '../leagues/streams';

interface OfSeason {
  readonly season: string;
}

/** One alarm a season, for the next round to open or Moderator to go away. */
export const SEASON_ALARM: Work<OfSeason> = {
  name: 'season-alarm',
  queue: 'clocks',
  alarmKey: ({ season }) => season,
};
export const CHECK_VENUES: Work<OfSeason> = {
  name: 'check-venues',
  queue: 'clocks',
  alarmKey: ({ season }) => season,
};
export const PASS_ON_DATES: Work<OfSeason & { readonly fixtures: readonly number[] }> = {
  name: 'pass-on-dates',
  queue: 'sequels',
};
export const KEEP_DATE: Work<{ readonly fixture: string }> = { name: 'keep-date', queue: 'clocks' };

/** It rings at once, and then sets itself for whatever comes next. */
function resetAlarm(_: unknown, jobs: Jobs, { id, stored }: Occasion): void {
  jobs.add(SEASON_ALARM, { season: id }, stored.at);
}

function followDates(fixtures: readonly { fixture: number }[], jobs: Jobs, occasion: Occasion): void {
  jobs.add(PASS_ON_DATES, { season: occasion.id, fixtures: fixtures.map(({ fixture }) => fixture) });
  advanceSeason(null, jobs, occasion);
  resetAlarm(null, jobs, occasion);
}

/** Each job only tells a season or a fixture to do what has fallen due, so one for a date that has since moved does nothing. */
export const calendarProcess: Process = {
  name: 'calendar',
  reactions: [
    on(seasonStream, {
      DatesSet: ({ fixtures }, jobs, occasion) => followDates(fixtures, jobs, occasion),
      FixtureRescheduled: (event, jobs, occasion) => followDates([event], jobs, occasion),
      CalendarSet: advanceSeason,
      SettingsChanged: resetAlarm,
      AwayNoted(event, jobs, occasion) {
        advanceSeason(event, jobs, occasion);
        resetAlarm(event, jobs, occasion);
      },
      AwayCancelled: advanceSeason,
      DutiesSwapped: advanceSeason,
    }),
    on(fixtureStream, {
      AppointmentChanged({ appointment }, jobs, { id, stored }) {
        if (!appointment) return;
        const { times, playBy } = appointment;
        const moments = times ? [times.remindAt, times.checkInAt, times.absentAt, playBy] : [playBy];
        for (const at of new Set(moments.map((moment) => Math.max(moment, stored.at))))
          jobs.add(KEEP_DATE, { fixture: id }, at);
      },
      CheckInExtended: ({ deadline }, jobs, { id }) => jobs.add(KEEP_DATE, { fixture: id }, deadline),
      LineUpsClosed: (_, jobs, { id, stored }) =>
        jobs.add(CHECK_VENUES, { season: placeOfFixture(id).season }, stored.at),
    }),
  ],
};
