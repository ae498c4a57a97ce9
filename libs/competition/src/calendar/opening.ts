import type { SeasonEvent } from '../events';
import type { Round, Season } from '../season/season';
import { isOneDay } from './calendar';
import { MINUTE } from './durations';
import { fairNotice, opensAt } from './fixture-date';
import { redate } from './round-dates';
import { everyRoundInPlay, hasBegun, isMovedByHand, roundsInPlay, type RoundInPlay } from './rounds-in-play';

/**
 * The rounds that should open now. With dates, each opens in time for its first fixture; without, as the last one ends.
 * A fixture that has been postponed holds nothing up.
 */
export function roundsDue(season: Season, division: number, now: number): Round[] {
  const rounds = roundsInPlay(season, division);
  const holding = rounds.findIndex(({ unfinished }) => unfinished.some((fixture) => !isMovedByHand(fixture)));
  const due = rounds.filter((round, index) => {
    if (round.round.terms || round.unfinished.length === 0) return false;
    const isNext = holding === -1 || index <= holding;
    if (round.round.startsAt === null && isNext) return true;
    return openingOf(season, round) <= now && (isNext || !isOneDay(season.calendar));
  });
  return due.map(({ round }) => round);
}

/** When a one-day event's round opens late, it and those after it move back, to leave time to check in. */
export function runLate(season: Season, { division, number, startsAt }: Round, now: number): SeasonEvent[] {
  const { calendar } = season;
  if (!calendar || !isOneDay(calendar) || startsAt === null) return [];
  if (startsAt > now + fairNotice(calendar) - MINUTE) return [];
  return redate(
    season,
    now,
    (other) => other.round.division === division && other.round.number >= number && !hasBegun(other, now),
  );
}

/** The next moment after `now` at which the season may have something to do: a round to open, or a Moderator away. */
export function nextMoment(season: Season, now: number): number | null {
  const unopened = everyRoundInPlay(season).filter(({ round }) => !round.terms);
  const moments = [
    ...unopened.map((round) => openingOf(season, round)),
    ...season.away.map(({ from }) => from),
  ];
  const next = Math.min(...moments.filter((moment) => moment > now));
  return next === Infinity || season.ending ? null : next;
}

function openingOf({ settings }: Season, { unfinished }: RoundInPlay): number {
  return Math.min(...unfinished.map(({ date }) => (date ? opensAt(date, settings) : Infinity)));
}
