import {
  checkCalendar,
  dateListed,
  differ,
  isTimeZone,
  momentOf,
  MOST_VENUES,
  USUAL_CALENDARS,
  type Calendar,
  type ListedDate,
  type SeasonFixture,
} from '@spellkeeper/competition';
import { accept, refuse, valid, type Checked, type Refused } from '@spellkeeper/decider';
import { nameKey, quoted, readDates, refuseAt, timeIn } from '@spellkeeper/sheets';
import { checkName } from '../accounts/check-name';
import { describeDate } from './describe-date';
import { hasResult, titleOf, type FixtureRow } from './fixture-rows';
import { blame, type Importing } from './importing';
import { NameBook } from './name-book';
import type { SeasonInHand } from './season-in-hand';

const ONLINE = 'online';
const FURTHEST_YEARS = 5;
const NO_ZONE = refuse(
  'time-zone-needed',
  'The file has dates, and the season has no calendar yet. Give a time zone, such as Europe/London.',
);

interface When {
  readonly day: string;
  readonly time: string | null;
  readonly zone: string | null;
  readonly offset: string | null;
}

export interface Matched {
  readonly row: FixtureRow;
  readonly fixture: SeasonFixture;
}

/** Gives fixtures a file's dates and venues. */
export class DateImport {
  private readonly whens = new Map<FixtureRow, When>();
  private readonly venues = new Map<FixtureRow, string>();
  /** Asking a zone is slow, and many fixtures share a night. */
  private readonly moments = new Map<string, number>();

  constructor(
    private readonly importing: Importing,
    private readonly season: SeasonInHand,
    /** For a new calendar, unless the file names one. */
    private timeZone: string | null,
  ) {}

  /** Reads all of the file's dates together, since one may settle how the others are written. */
  read(rows: readonly FixtureRow[]): Refused | null {
    const { report, transaction } = this.importing;
    const thisYear = new Date(transaction.now).getUTCFullYear();
    const dates = readDates(
      rows.map(({ listed }) => listed.date),
      thisYear,
      report.ask,
    );
    if (!dates.ok) return dates;
    const zones = new Set<string>();
    for (const [index, row] of rows.entries()) {
      const { time: timeCell, timeZone: zone, date: dateCell } = row.listed;
      const date = dates.value[index];
      if (!date) continue;
      const time = timeIn(timeCell.text ? timeCell : date.time, report.ask);
      if (!time.ok) return time;
      if (parseInt(date.day) > thisYear + FURTHEST_YEARS) {
        return refuseAt(dateCell, `${quoted(dateCell.text)} is more than ${FURTHEST_YEARS} years ahead.`);
      }
      if (zone.text && !zones.has(zone.text) && !isTimeZone(zone.text)) {
        return refuseAt(zone, `${quoted(zone.text)} is not a time zone. Write it like Europe/London.`);
      }
      zones.add(zone.text);
      this.whens.set(row, { day: date.day, time: time.value, zone: zone.text || null, offset: date.offset });
    }
    this.timeZone = [...zones].find(Boolean) ?? this.timeZone;
    return null;
  }

  async apply(matched: readonly Matched[]): Promise<Refused | null> {
    const { report } = this.importing;
    const dated = matched.filter(({ row }) => this.whens.has(row) || row.listed.venue.text);
    if (dated.length === 0) return null;
    const calendar = this.calendarFor(dated);
    if (!calendar.ok) return calendar;
    if (!calendar.value) {
      report.note('The venues are passed over, since their fixtures have no dates.');
      return null;
    }
    const dates: ListedDate[] = [];
    for (const each of dated) {
      await this.importing.giveWay();
      const date = this.dateOf(each, calendar.value);
      if (date) dates.push(date);
    }
    if (dates.length === 0) return null;

    const { state, context } = this.season;
    if (differ(calendar.value, state.calendar)) {
      const refused = checkCalendar(
        calendar.value,
        state.entrants.map(({ team }) => team),
        context.now,
      );
      if (refused) return refused;
      if (!state.calendar)
        report.add('settings', `The season gets a calendar, with times in ${calendar.value.timeZone}.`);
      // Sent as a command, it would first give every round a date by its rhythm.
      await this.season.take(accept({ type: 'CalendarSet', calendar: calendar.value }));
    }
    report.counts.dates += dates.length;
    return this.season.take(accept(...dateListed(this.season.state, calendar.value, dates, context)));
  }

  /** The season's, with any new venues. One that has none gets a weekly one that begins as the list does. */
  private calendarFor(dated: readonly Matched[]): Checked<Calendar | null> {
    const present = this.season.state.calendar;
    const venues = [...(present?.venues ?? [])];
    const book = new NameBook<string>('venue', 'venue', this.importing.report.ask);
    for (const { name } of venues) {
      const known = this.season.venues.nameOf(name);
      book.add(known, known);
    }
    for (const { row } of dated) {
      const { venue } = row.listed;
      if (!venue.text || (nameKey(venue.text) === ONLINE && book.exactly(ONLINE).length === 0)) continue;
      const checked = checkName(venue.text, 'venue');
      if (!checked.ok) return blame(venue, checked);
      const name = this.season.venues.findOrAdd(book.findOrAdd(venue, checked.value));
      this.venues.set(row, name);
      if (!venues.some((known) => known.name === name)) venues.push({ name, room: null });
      if (venues.length > MOST_VENUES) return refuseAt(venue, `a season has at most ${MOST_VENUES} venues.`);
    }
    if (present) return valid({ ...present, venues });
    const whens = [...this.whens.values()];
    const [firstDay] = whens.map(({ day }) => day).sort();
    if (!firstDay) return valid(null);
    if (!this.timeZone || !isTimeZone(this.timeZone)) return NO_ZONE;
    const time = whens.find((when) => when.time && !when.offset)?.time ?? USUAL_CALENDARS.days.time;
    const bare = { skipped: [], homes: [], venue: null };
    return valid({
      ...USUAL_CALENDARS.days,
      ...bare,
      rhythm: 'days',
      timeZone: this.timeZone,
      firstDay,
      time,
      venues,
    });
  }

  /** Null if nothing is to change. */
  private dateOf({ row, fixture }: Matched, calendar: Calendar): ListedDate | null {
    const { report, transaction } = this.importing;
    const { date, number } = fixture;
    const before = date?.times?.startsAt ?? null;
    const when = this.whens.get(row);
    const home = calendar.homes.find(({ team }) => team === fixture.home);
    const given = when ? this.startOf(when, calendar.timeZone, home?.time ?? calendar.time, before) : before;
    const usual = date ? date.venue : (home?.venue ?? calendar.venue);
    const venue = row.listed.venue.text ? (this.venues.get(row) ?? null) : usual;
    if (given === null || (given === before && venue === date?.venue)) return null;
    if (date?.times && (fixture.began || fixture.result)) return null;

    // Left at a time that has gone by, it would open its boards and mark both teams absent.
    const missed = given < transaction.now && !hasResult(row) && !fixture.result;
    if (missed)
      report.note(
        `${titleOf(row)} has a date in the past and no result, so it ${date ? 'stays as it is' : 'is postponed'}.`,
      );
    if (missed && date) return null;
    if ((date?.setBy === 'captains' || date?.setBy === 'organiser') && !hasResult(row)) {
      const choices = [
        {
          id: 'keep',
          label: `Keep ${describeDate(before, this.season.venues.nameOf(date.venue), calendar)}`,
        },
        {
          id: 'move',
          label: `Move it to ${describeDate(given, this.season.venues.nameOf(venue), calendar)}`,
        },
      ];
      const text = `${row.listed.date.place}: ${titleOf(row)} has been rearranged on the site. Which date stands?`;
      if (report.ask({ id: `moved:${number}`, text, choices }) === 'keep') return null;
    }
    return { fixture: number, startsAt: missed ? null : given, venue };
  }

  /** A day with no time keeps any time that the fixture has on that day. */
  private startOf(
    { day, time, zone, offset }: When,
    timeZone: string,
    usualTime: string,
    before: number | null,
  ): number {
    if (time && offset) return Date.parse(`${day}T${time}${offset}`);
    const at = (clock: string): number => {
      const key = `${zone} ${day} ${clock}`;
      const moment = this.moments.get(key) ?? momentOf({ timeZone: zone ?? timeZone }, day, clock);
      this.moments.set(key, moment);
      return moment;
    };
    if (!time && before !== null && before >= at('00:00') && before <= at('23:59')) return before;
    // A file gives times to the minute.
    const start = at(time ?? usualTime);
    return before !== null && before >= start && before < start + 60_000 ? before : start;
  }
}
