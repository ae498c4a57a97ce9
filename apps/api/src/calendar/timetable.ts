import { clashesIn, everyRoundInPlay, nextFreeDates, type Season } from '@spellkeeper/competition';
import { roundTitle } from '../leagues/effects/describe-effects';
import { clashNodes, type ClashNode } from './describe-dates';

const FREE_DATES = 4;

interface RoundDates {
  readonly division: number;
  readonly number: number;
  readonly name: string;
  readonly firstStart: number;
  readonly lastStart: number;
  readonly playBy: number;
  readonly canMove: boolean;
}

export interface Timetable {
  readonly rounds: readonly RoundDates[];
  readonly nextFreeDates: readonly number[];
  readonly clashes: readonly ClashNode[];
  readonly clashCount: number;
}

/** Of a season as it is, or as a rehearsal leaves it. */
export function timetableOf(season: Season, now: number): Timetable {
  const clashes = clashesIn(season);
  return {
    rounds: everyRoundInPlay(season).flatMap(
      ({ round: { division, number, startsAt }, fixtures, unfinished }) => {
        if (startsAt === null) return [];
        const dates = fixtures.flatMap(({ date }) => date ?? []);
        // One fixture that is put off does not move its round, but all of them do.
        const usual = dates.filter(({ setBy }) => setBy === 'calendar' || setBy === 'list');
        const starts = (usual.length > 0 ? usual : dates).flatMap(({ times }) => times?.startsAt ?? []);
        if (starts.length === 0) starts.push(startsAt);
        return {
          division,
          number,
          name: roundTitle(season, { division, round: number }),
          firstStart: Math.min(...starts),
          lastStart: Math.max(...starts),
          playBy: Math.max(startsAt, ...dates.map(({ playBy }) => playBy)),
          canMove: unfinished.some(({ began }) => !began),
        };
      },
    ),
    nextFreeDates: season.ending ? [] : nextFreeDates(season, FREE_DATES, now),
    clashes: clashNodes(season, clashes),
    clashCount: clashes.length,
  };
}
