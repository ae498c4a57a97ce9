import { accept, refuse, type Decision } from '@spellkeeper/decider';
import { DAY } from '../calendar/durations';
import type { BodyOf, SeasonEvent } from '../events';
import type { Season } from '../season/season';
import type { RotaContext } from './plan-duties';

/** A time when someone cannot moderate. */
export type Away = BodyOf<'AwayNoted'>;

const MOST_SPELLS = 50;
const FURTHEST_DAYS = 730;

export function noteAway(
  season: Season,
  { player, from, until }: Away,
  { now, rosters }: RotaContext,
): Decision<SeasonEvent> {
  if (season.ending) return refuse('season-ended', 'This season has ended.');
  if (!Object.values(rosters).some((roster) => roster.includes(player))) {
    return refuse('not-in-season', 'Only someone in one of the season’s teams is on its rota.');
  }
  if (until <= from) return refuse('bad-away', 'The last day away cannot come before the first.');
  if (until <= now) return refuse('bad-away', 'Those days have already passed.');
  if (until > now + FURTHEST_DAYS * DAY)
    return refuse('bad-away', 'Days away can be at most two years ahead.');
  const own = season.away.filter((other) => other.player === player && other.until > now);
  if (own.some((other) => other.from < until && from < other.until)) {
    return refuse('already-away', 'Some of those days are already down as away. Remove them first.');
  }
  if (own.length >= MOST_SPELLS)
    return refuse('too-many-spells', `One person can list at most ${MOST_SPELLS} spells away.`);
  return accept({ type: 'AwayNoted', player, from, until });
}

/** Duties that were passed on stay where they went. */
export function cancelAway(season: Season, { player, from }: BodyOf<'AwayCancelled'>): Decision<SeasonEvent> {
  const known = season.away.some((away) => away.player === player && away.from === from);
  return known
    ? accept({ type: 'AwayCancelled', player, from })
    : refuse('not-away', 'Those days are no longer listed.');
}
