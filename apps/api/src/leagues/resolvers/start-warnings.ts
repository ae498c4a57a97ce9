import {
  divisionPlan,
  nextEntrants,
  playersNeeded,
  teamsIn,
  type Season,
  type Settings,
} from '@spellkeeper/competition';
import { counted, listed } from '@spellkeeper/decider';
import { isNameOnly } from '@spellkeeper/game';
import type { Team } from '../../clubs/teams';

const MOST_NAMED = 20;
const MOST_IN_A_SENTENCE = 6;
const DATES_FORGOTTEN =
  'The last season had dates and this one has none, so its first round would open at once.';
const NOBODY_JOINED =
  'Nobody has opened their link yet. Until they do, no game can be played here, and each fixture waits for you to enter its results by hand.';

/** What would go badly if a season started now, in sentences. */
export function warningsOn(season: Season, teams: readonly Team[], last: Season | null): string[] {
  const onTeams = [
    ...(last ? misplaced(season, teams, last) : []),
    ...notJoined(teams, season.settings),
    ...teams.flatMap((team) => warningOn(team, season.settings) ?? []),
  ];
  const unnamed = onTeams.length - MOST_NAMED;
  return [
    ...(last?.calendar && !season.calendar ? [DATES_FORGOTTEN] : []),
    ...rematches(season),
    ...withoutAccounts(teams, season.settings),
    ...onTeams.slice(0, MOST_NAMED),
    ...(unnamed > 0 ? [`There are ${unnamed} more warnings like these.`] : []),
  ];
}

/** A result of the last season may have been corrected since this one was made from it. */
function misplaced(season: Season, teams: readonly Team[], last: Season): string[] {
  if (!last.ending)
    return ['The last season is open again after a correction, so who goes up or down may yet change.'];
  const earned = new Map(nextEntrants(last).map(({ team, division }) => [team, division]));
  const names = new Map(teams.map(({ id, name }) => [id, name]));
  return season.entrants.flatMap(({ team, division }) => {
    const due = season.settings.divisions[(earned.get(team) ?? division) - 1];
    const present = divisionPlan(season, division);
    return due && due !== present
      ? `${names.get(team)} is in ${present.name}, but the last season’s results put it in ${due.name}.`
      : [];
  });
}

function rematches(season: Season): string[] {
  return season.settings.divisions.flatMap(({ name, stages: [first] }, index, { length }) => {
    const teams = teamsIn(season, index + 1).length;
    if (first?.format !== 'swiss' || teams < 2 || first.rounds < teams + (teams % 2)) return [];
    const where = length > 1 ? ` in ${name}` : '';
    return `With ${first.rounds} rounds and only ${teams} entered${where}, some will meet more than once.`;
  });
}

/** A roster from a spreadsheet is full, yet nobody on it can sit down at an online board. */
function withoutAccounts(teams: readonly Team[], { playedAt, individual }: Settings): string[] {
  const { length } = teams.filter(({ roster }) => roster.length > 0 && roster.every(isNameOnly));
  if (length === 0 || playedAt !== 'online') return [];
  const who = individual
    ? `There is no account yet for ${counted(length, 'player')}`
    : `In ${counted(length, 'team')} nobody has an account yet`;
  return [
    `${who}, and the boards are online. Invite them, have the boards played at tables, or enter their results by hand.`,
  ];
}

/** One sentence for them all, since a large league often starts with most links unopened. */
function notJoined(teams: readonly Team[], { individual }: Settings): string[] {
  const empty = teams.filter(({ roster }) => roster.length === 0).map(({ name }) => name);
  if (empty.length === teams.length) return [NOBODY_JOINED];
  if (empty.length === 0) return [];
  const named = empty.length > MOST_IN_A_SENTENCE ? empty.slice(0, MOST_IN_A_SENTENCE - 1) : empty;
  const others = empty.length - named.length;
  const who = listed(others > 0 ? [...named, `${others} others`] : named);
  const have = empty.length === 1 ? 'has' : 'have';
  return [
    individual
      ? `${who} ${have} not opened their link yet, and cannot play here until they do.`
      : `${who} ${have} no players yet. Until some join, such a team forfeits to one that has players, and others take its turns as Moderator.`,
  ];
}

function warningOn({ name, roster, captain }: Team, settings: Settings): string | null {
  const needed = playersNeeded(settings);
  if (settings.individual || roster.length === 0) return null;
  if (roster.length < needed) {
    return `${name} has ${roster.length} of the ${needed} players that a fixture needs, and would forfeit the boards it cannot fill.`;
  }
  return captain ? null : `${name} has no captain, so its line-ups would follow the order of its roster.`;
}
