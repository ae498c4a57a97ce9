import type { BodyOf, SeasonEvent } from '../events';
import { divisionNumbers, type Season, type SeasonFixture } from '../season/season';
import { differ } from '../season/settings';
import { isOneDay, type Calendar, type FixtureDate } from './calendar';
import { MINUTE } from './durations';
import { dateFrom, fairNotice, overlap } from './fixture-date';
import { endOfDay, firstStart, nextRoundDay, nextSitting, onHomeNight } from './rhythm';
import {
  everyRoundInPlay,
  hasBegun,
  isMovedByHand,
  roundsInPlay,
  unplayedIn,
  type RoundInPlay,
} from './rounds-in-play';

type Changes = BodyOf<'DatesSet'>;
type Choice = (round: RoundInPlay) => boolean;

/** Rounds and fixtures that have just appeared take the next free dates. */
export function dateNewRounds(season: Season, { now }: { readonly now: number }): SeasonEvent[] {
  if (!season.calendar) return [];
  const isNew: Choice = (round) => round.round.startsAt === null && !hasBegun(round, now);
  const hasNewFixture: Choice = ({ round, unfinished }) =>
    round.startsAt !== null && unfinished.some(({ date }) => !date);
  const wanted = everyRoundInPlay(season).some((round) => isNew(round) || hasNewFixture(round));
  return wanted ? redate(season, now, isNew) : [];
}

/** Gives the chosen rounds the next free dates, and brings every fixture's date into line with its round's. */
export function redate(season: Season, now: number, afresh: Choice): SeasonEvent[] {
  const { calendar } = season;
  const changes = divisionNumbers(season).map((division) =>
    calendar
      ? new DivisionDates(season, calendar, division, now).changes(afresh)
      : cleared(season, roundsInPlay(season, division).filter(afresh)),
  );
  const rounds = changes.flatMap((change) => change.rounds);
  const fixtures = changes.flatMap((change) => change.fixtures);
  return rounds.length + fixtures.length > 0 ? [{ type: 'DatesSet', rounds, fixtures }] : [];
}

/** The dates that rounds not yet paired would take. */
export function nextFreeDates({ calendar, rounds }: Season, count: number, now: number): number[] {
  if (!calendar) return [];
  const taken = rounds.flatMap(({ startsAt }) => startsAt ?? []);
  const next = isOneDay(calendar) ? nextSitting : nextRoundDay;
  const last = taken.length > 0 ? Math.max(...taken) : null;
  const dates: number[] = [];
  while (dates.length < count) dates.push(next(calendar, dates.at(-1) ?? last, now));
  return dates;
}

function cleared(season: Season, rounds: readonly RoundInPlay[]): Changes {
  const dated = rounds.filter(({ round }) => round.startsAt !== null);
  return {
    rounds: dated.map(({ round }) => ({ division: round.division, round: round.number, startsAt: null })),
    fixtures: dated
      .flatMap(({ round }) => unplayedIn(season, round).filter((fixture) => !isMovedByHand(fixture)))
      .map(({ number }) => ({ fixture: number, date: null })),
  };
}

interface DatedRound extends RoundInPlay {
  readonly startsAt: number;
}

class DivisionDates {
  private readonly rounds;
  private readonly undone;
  private readonly homes;
  private readonly movedByHand;
  /** Asking the zone is slow, and many fixtures share a night. */
  private readonly nights = new Map<string, number>();

  constructor(
    private readonly season: Season,
    private readonly calendar: Calendar,
    division: number,
    private readonly now: number,
  ) {
    this.rounds = roundsInPlay(season, division);
    this.undone = season.fixtures.filter(
      (fixture) => fixture.division === division && fixture.standing === 'called-off',
    );
    this.homes = new Map(calendar.homes.map((home) => [home.team, home]));
    this.movedByHand = this.rounds.flatMap(({ unfinished }) => unfinished.filter(isMovedByHand));
  }

  changes(afresh: Choice): Changes {
    const dated: DatedRound[] = [];
    for (const round of this.rounds) {
      const startsAt = afresh(round)
        ? this.nextFree(round, dated.at(-1)?.startsAt ?? null)
        : round.round.startsAt;
      if (startsAt !== null) dated.push({ ...round, startsAt });
    }
    const stageOf = ({ round }: DatedRound): string => `${round.stage} ${round.playOff}`;
    const playBy = new Map(dated.map((round) => [stageOf(round), round]));
    return {
      rounds: dated
        .filter(({ round, startsAt }) => startsAt !== round.startsAt)
        .map(({ round, startsAt }) => ({ division: round.division, round: round.number, startsAt })),
      fixtures: dated.flatMap((round) => {
        const last = this.playByAfter(playBy.get(stageOf(round)) ?? round);
        return unplayedIn(this.season, round.round).flatMap((fixture) => {
          const date = this.dateOf(fixture, round, last);
          return differ(date, fixture.date) ? { fixture: fixture.number, date } : [];
        });
      }),
    };
  }

  private nextFree(round: RoundInPlay, previous: number | null): number {
    const { calendar, now } = this;
    const noticed = now + fairNotice(calendar);
    if (isOneDay(calendar)) return nextSitting(calendar, previous, noticed);
    for (let start = nextRoundDay(calendar, previous, now); ; start = nextRoundDay(calendar, start, now)) {
      if ((start >= noticed || this.isExpected(round, start)) && !this.isTaken(round, start)) return start;
    }
  }

  /** No notice is needed of the day that the organiser named, nor of one that the round has, or had before it was paired again. */
  private isExpected({ round }: RoundInPlay, start: number): boolean {
    if (start === firstStart(this.calendar) || start === round.startsAt) return true;
    return this.undone.some(
      (fixture) =>
        fixture.round === round.number && fixture.date?.times?.startsAt === this.startOf(fixture, start),
    );
  }

  /** Whether one of its teams has a rearranged fixture at that time. */
  private isTaken({ unfinished }: RoundInPlay, roundStart: number): boolean {
    return this.movedByHand.some(({ home, away, date }) =>
      unfinished.some((fixture) => {
        if (
          isMovedByHand(fixture) ||
          ![home, away].some((team) => team === fixture.home || team === fixture.away)
        )
          return false;
        const startsAt = this.startOf(fixture, roundStart);
        return overlap(date?.times, { startsAt, endsAt: startsAt + this.calendar.lastsMinutes * MINUTE });
      }),
    );
  }

  private playByAfter({ fixtures, startsAt }: DatedRound): number {
    const last = Math.max(...fixtures.map((fixture) => this.startOf(fixture, startsAt)));
    return endOfDay(this.calendar, last + this.calendar.lastsMinutes * MINUTE, this.calendar.playByDays);
  }

  private dateOf(fixture: SeasonFixture, round: DatedRound, playBy: number): FixtureDate {
    const { calendar, now } = this;
    const { date } = fixture;
    const isPast =
      round.startsAt <= now || (round.round.terms !== null && (date?.times?.startsAt ?? Infinity) <= now);
    if (date && (isPast || fixture.began || isMovedByHand(fixture))) {
      return { ...date, playBy: Math.max(playBy, date.playBy) };
    }
    const venue = this.homes.get(fixture.home)?.venue ?? calendar.venue;
    const startsAt = [this.startOf(fixture, round.startsAt), round.startsAt].find((start) => start > now);
    // A fixture that is added to a round already under way is played at once, or when its captains can.
    const late = isOneDay(calendar) ? nextSitting(calendar, null, now + fairNotice(calendar)) : null;
    return dateFrom(calendar, { startsAt: startsAt ?? late, venue, playBy, setBy: 'calendar' }, date, now);
  }

  private startOf(fixture: SeasonFixture, roundStart: number): number {
    const home = this.homes.get(fixture.home);
    if (!home || (home.weekday === null && home.time === null)) return roundStart;
    const key = `${roundStart} ${home.weekday} ${home.time}`;
    const start = this.nights.get(key) ?? onHomeNight(this.calendar, roundStart, home);
    this.nights.set(key, start);
    return start;
  }
}
