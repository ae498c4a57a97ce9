import type { Calendar, FixtureDate } from '../calendar/calendar';
import { dateFrom } from '../calendar/fixture-date';
import { endOfDay } from '../calendar/rhythm';
import { everyRoundInPlay } from '../calendar/rounds-in-play';
import type { SeasonEvent } from '../events';
import { planAround } from '../rota/plan-duties';
import { advance } from '../season/evolve';
import { countingFixtures, fixtureOf, type Season, type SeasonContext } from '../season/season';

export interface ListedDate {
  readonly fixture: number;
  /** Null is a postponement. */
  readonly startsAt: number | null;
  readonly venue: string | null;
}

/** Gives fixtures a list's dates, which may be past. A round is dated by the first of its fixtures. */
export function dateListed(
  season: Season,
  calendar: Calendar,
  listed: readonly ListedDate[],
  context: SeasonContext,
): SeasonEvent[] {
  const { now } = context;
  const last = Math.max(now, ...listed.map(({ startsAt }) => startsAt ?? now));
  const listedBy = endOfDay(calendar, last, calendar.playByDays);
  const dates = listed.map(({ fixture, startsAt, venue }) => {
    const before = fixtureOf(season, fixture)?.date ?? null;
    const playBy = Math.max(listedBy, before?.playBy ?? 0);
    return { fixture, date: dateFrom(calendar, { startsAt, venue, playBy, setBy: 'list' }, before, now) };
  });
  // People have been told of a date that a fixture had, so changing one is a move like any other.
  const dated = new Set(countingFixtures(season).flatMap(({ number, date }) => (date?.times ? number : [])));
  const moved = dates.filter(({ fixture, date }) => dated.has(fixture) && (date.times?.startsAt ?? 0) > now);
  const events: SeasonEvent[] = [
    {
      type: 'DatesSet',
      rounds: roundDates(season, new Map(dates.map(({ fixture, date }) => [fixture, date])), now),
      fixtures: dates.filter((date) => !moved.includes(date)),
    },
    ...moved.map((move) => ({ type: 'FixtureRescheduled', ...move }) as const),
  ];
  if (moved.length === 0) return events;
  return [
    ...events,
    ...planAround(
      events.reduce(advance, season),
      context,
      moved.map(({ fixture }) => fixture),
    ),
  ];
}

function roundDates(
  season: Season,
  dates: ReadonlyMap<number, FixtureDate>,
  now: number,
): { division: number; round: number; startsAt: number }[] {
  return everyRoundInPlay(season).flatMap(({ round, fixtures }) => {
    if (!fixtures.some(({ number }) => dates.has(number))) return [];
    const starts = fixtures.flatMap(({ number, date }) => (dates.get(number) ?? date)?.times?.startsAt ?? []);
    const startsAt = starts.length > 0 ? Math.min(...starts) : (round.startsAt ?? now);
    return startsAt === round.startsAt ? [] : { division: round.division, round: round.number, startsAt };
  });
}
