import { unfinishedFixtures, type Season, type SeasonFixture } from '../season/season';
import type { Times } from './attendance';
import { isPlayedOverDays, overlap } from './fixture-date';

/** More fixtures than a venue has room for. */
export interface Clash {
  readonly venue: string;
  readonly room: number;
  /** When the last of them starts. */
  readonly at: number;
  readonly fixtures: readonly number[];
}

/** Whether anyone could be wanted in two places at once. Online counts as a place. */
export function hasSeveralVenues(season: Season): boolean {
  const venues = new Set(unfinishedFixtures(season).flatMap(({ date }) => (date ? date.venue : [])));
  return venues.size > 1 && !isPlayedOverDays(season.settings);
}

/** In order of time. They are warnings only, since a club may well find a second room. */
export function clashesIn(season: Season): Clash[] {
  if (isPlayedOverDays(season.settings)) return [];
  const unfinished = unfinishedFixtures(season);
  const clashes = (season.calendar?.venues ?? []).flatMap(({ name: venue, room }) => {
    if (room === null) return [];
    const visits = unfinished.flatMap(({ number, date }) =>
      date?.times && date.venue === venue ? { number, ...date.times } : [],
    );
    const starts = [...new Set(visits.map(({ startsAt }) => startsAt))].toSorted((one, other) => one - other);
    return starts.flatMap((at, index) => {
      const present = visits.filter(({ startsAt, endsAt }) => startsAt <= at && at < endsAt);
      // If nobody has left by the next arrival, that moment tells of this clash too.
      const grows = present.every(({ endsAt }) => endsAt > (starts[index + 1] ?? Infinity));
      return present.length > room && !grows
        ? { venue, room, at, fixtures: present.map(({ number }) => number) }
        : [];
    });
  });
  return clashes.toSorted((one, other) => one.at - other.at);
}

/** Another fixture that one of its teams has at that time. Games that are played over days can run side by side. */
export function doubleBooking(
  season: Season,
  fixture: SeasonFixture,
  times: Times | null,
): SeasonFixture | undefined {
  if (isPlayedOverDays(season.settings)) return undefined;
  const teams = [fixture.home, fixture.away];
  return unfinishedFixtures(season).find(
    (other) =>
      other.number !== fixture.number &&
      overlap(other.date?.times, times) &&
      (teams.includes(other.home) || teams.includes(other.away)),
  );
}
