import type { BodyOf } from '@spellkeeper/competition';
import { on, type Occasion, type Projection, type Reaction, type Row, type Rows } from '@spellkeeper/ledger';
import { fixtureId } from '../leagues/ids';
import { seasonStream } from '../leagues/streams';

export type FeedEntry = Row<'FeedEntry'>;

/** Calendar apps take a changed entry only if its sequence has risen. */
function revise(
  rows: Rows,
  { id, stored }: Occasion,
  fixture: number,
  change: Partial<FeedEntry> = {},
): void {
  rows.update('FeedEntry', fixtureId(id, fixture), ({ sequence }) => ({
    ...change,
    sequence: sequence + 1,
    changedAt: new Date(stored.at),
  }));
}

/** For a change that a feed reads from the fixture's own row. */
function noteChange({ fixture }: { fixture: number }, rows: Rows, occasion: Occasion): void {
  revise(rows, occasion, fixture);
}

function timesOf(date: BodyOf<'FixtureRescheduled'>['date'] | null): Partial<FeedEntry> {
  if (!date?.times) return { dated: false };
  const { startsAt, endsAt } = date.times;
  return { dated: true, startsAt: new Date(startsAt), endsAt: new Date(endsAt), venue: date.venue };
}

const entryRows: Reaction<Rows> = on(seasonStream, {
  FixturesScheduled({ fixtures }, rows, { id: season, stored }) {
    for (const { number, home, away } of fixtures) {
      rows.put('FeedEntry', {
        id: fixtureId(season, number),
        season,
        home,
        away,
        dutyTeam: null,
        moderator: null,
        startsAt: null,
        endsAt: null,
        venue: null,
        dated: false,
        sequence: 0,
        changedAt: new Date(stored.at),
      });
    }
  },
  DatesSet({ fixtures }, rows, occasion) {
    for (const { fixture, date } of fixtures) revise(rows, occasion, fixture, timesOf(date));
  },
  FixtureRescheduled: ({ fixture, date }, rows, occasion) => revise(rows, occasion, fixture, timesOf(date)),
  DutiesPlanned({ duties }, rows, occasion) {
    for (const { fixture, team } of duties)
      revise(rows, occasion, fixture, { dutyTeam: team, moderator: null });
  },
  ModeratorAssigned: ({ fixture, team, player }, rows, occasion) =>
    revise(rows, occasion, fixture, { dutyTeam: team, moderator: player }),
  StartUndone({ fixtures }, rows, occasion) {
    for (const fixture of fixtures) revise(rows, occasion, fixture);
  },
  ResultRecorded: noteChange,
  ResultWithdrawn: noteChange,
  ResultSetAside: noteChange,
  FixtureCalledOff: noteChange,
  FixtureStruck: noteChange,
  FixtureRestored: noteChange,
  WalkoverAwarded: noteChange,
  WalkoverCancelled: noteChange,
});

export const feedsProjection: Projection = { name: 'feeds', tables: ['FeedEntry'], reactions: [entryRows] };
