import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import type { Rosters, Season } from '../season/season';
import { hasWithdrawn } from './absentees';
import { checkEntrant } from './position';

const ENDED = refuse('season-ended', 'This season has ended. Change the roster on the team’s own page.');
const NOT_ON_ROSTER = refuse('not-on-roster', 'That player is not on that team’s roster.');

/** Bookings and registrations go by team, so the player can neither play twice in a round nor join for a play-off. */
export function transfer(
  season: Season,
  { player, from, to, reason }: BodyOf<'PlayerTransferred'>,
  rosters: Rosters,
): Decision<SeasonEvent> {
  const refused = [from, to].map((team) => checkEntrant(season, team)).find((entrant) => !entrant.ok);
  if (refused) return refused;
  if (season.ending) return ENDED;
  if (season.settings.individual)
    return refuse('individual', 'An individual event has no teams to move between.');
  if (!rosters[from]?.includes(player)) return NOT_ON_ROSTER;
  if (from === to) return refuse('same-team', 'Choose a different team to move to.');
  if (hasWithdrawn(season, to)) return refuse('withdrawn', 'Nobody can move to a team that has withdrawn.');
  return accept({ type: 'PlayerTransferred', player, from, to, reason });
}

export function replaceCaptain(
  season: Season,
  { team, player, reason }: BodyOf<'CaptainReplaced'>,
  rosters: Rosters,
): Decision<SeasonEvent> {
  const entrant = checkEntrant(season, team);
  if (!entrant.ok) return entrant;
  if (season.ending) return ENDED;
  return rosters[team]?.includes(player)
    ? accept({ type: 'CaptainReplaced', team, player, reason })
    : NOT_ON_ROSTER;
}
