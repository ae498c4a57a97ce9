import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import type { Commands } from './commands';
import { MOST_TEAMS } from './format';
import type { Entrant, Season } from './season';

export type EntryCommand =
  | { readonly type: 'EnterTeams'; readonly entrants: readonly Entrant[] }
  | { readonly type: 'RemoveEntrant'; readonly team: string }
  | ({ readonly type: 'PlaceTeams' } & BodyOf<'TeamsPlaced'>);

const NOT_ENTERED = refuse('not-entered', 'That team is not in this season.');

export const entryCommands: Commands<EntryCommand> = {
  EnterTeams: (season, { entrants }) => enterTeams(season, entrants),
  RemoveEntrant(season, { team }) {
    if (season.started) return tooLate(season);
    if (!season.entrants.some((entrant) => entrant.team === team)) return NOT_ENTERED;
    return accept({ type: 'TeamRemoved', team });
  },
  PlaceTeams(season, { division, teams }) {
    if (season.started) return tooLate(season);
    const entered = new Set(season.entrants.map(({ team }) => team));
    if (!teams.every((team) => entered.has(team))) return NOT_ENTERED;
    if (new Set(teams).size < teams.length) return refuse('team-repeated', 'Name each team once.');
    return checkDivision(season, division) ?? accept({ type: 'TeamsPlaced', division, teams });
  },
};

/** Null if a season can have this many teams. */
export function checkRoom(teams: number): Refused | null {
  return teams > MOST_TEAMS ? refuse('too-many-teams', `A season takes at most ${MOST_TEAMS} teams.`) : null;
}

/** Null if the season has such a division. */
function checkDivision({ settings }: Season, division: number): Refused | null {
  return settings.divisions[division - 1]
    ? null
    : refuse('no-such-division', `There is no division ${division}.`);
}

export function enterTeams(season: Season, entrants: readonly Entrant[]): Decision<SeasonEvent> {
  if (season.started) return tooLate(season);
  return (
    checkEntrants(season, entrants) ??
    accept(
      ...entrants.map(({ team, club, division }) => ({ type: 'TeamEntered', team, club, division }) as const),
    )
  );
}

/** Null if these teams are new to the season, and it has a place for them. */
export function checkEntrants(season: Season, entrants: readonly Entrant[]): Refused | null {
  const teams = [...season.entrants, ...entrants].map(({ team }) => team);
  if (new Set(teams).size < teams.length) return refuse('already-entered', 'That team is already entered.');
  return (
    checkRoom(teams.length) ??
    entrants.map(({ division }) => checkDivision(season, division)).find(Boolean) ??
    null
  );
}

function tooLate({ playBegan, ending }: Season): Refused {
  const wayBack =
    playBegan || ending ? ' Record a late entry or a withdrawal instead.' : ' Return it to set-up first.';
  return refuse('already-started', `The season has started, so its teams cannot change.${wayBack}`);
}
