import { commitTo } from '@spellkeeper/chance';
import { accept, fold, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { BodyOf, SeasonEvent } from '../events';
import { roundRobin } from '../pairing/berger';
import { advance, createdSeason } from './evolve';
import { planDuties } from './moderators';
import { scheduleRounds } from './rounds';
import type { Entrant, Season, SeasonContext } from './season';
import { checkSettings, differ, fixedDifference, type Settings } from './settings';

export const FEWEST_TEAMS = 2;
export const MOST_TEAMS = 40;

type Context = Pick<SeasonContext, 'rosters'>;

const ENDED = refuse('season-ended', 'This season has ended.');

export interface SeasonPlan extends Omit<BodyOf<'SeasonCreated'>, 'lotsCommitment'> {
  readonly entrants: readonly Entrant[];
  readonly lotsSeed: string;
}

export function createSeason({ entrants, lotsSeed, ...plan }: SeasonPlan): Decision<SeasonEvent> {
  const checked = checkSettings(plan.settings);
  if (!checked.ok) return checked;
  const created = { type: 'SeasonCreated', ...plan, lotsCommitment: commitTo(lotsSeed) } as const;
  const entered = enterTeams(createdSeason(created), entrants);
  return entered.ok ? accept(created, ...entered.events) : entered;
}

/** Null if a season can have this many teams. */
export function checkRoom(teams: number): Refused | null {
  return teams > MOST_TEAMS ? refuse('too-many-teams', `A season takes at most ${MOST_TEAMS} teams.`) : null;
}

export function enterTeams(season: Season, entrants: readonly Entrant[]): Decision<SeasonEvent> {
  if (season.started) return tooLateForEntries(season);
  const teams = [...season.entrants, ...entrants].map(({ team }) => team);
  if (new Set(teams).size < teams.length) return refuse('already-entered', 'That team is already entered.');
  return (
    checkRoom(teams.length) ??
    accept(...entrants.map(({ team, club }) => ({ type: 'TeamEntered', team, club }) as const))
  );
}

export function removeTeam(season: Season, team: string): Decision<SeasonEvent> {
  if (season.started) return tooLateForEntries(season);
  if (!season.entrants.some((entrant) => entrant.team === team)) {
    return refuse('not-entered', 'That team is not in this season.');
  }
  return accept({ type: 'TeamRemoved', team });
}

/** Draws the fixtures and the rota. It is also the preview, which therefore cannot differ from the real thing. */
export function start(season: Season, context: Context): Decision<SeasonEvent> {
  if (season.started) return refuse('already-started', 'This season has already started.');
  if (season.entrants.length < FEWEST_TEAMS) {
    return refuse('too-few-teams', `A season needs at least ${FEWEST_TEAMS} teams.`);
  }
  const teams = season.entrants.map(({ team }) => team);
  const rounds = roundRobin(teams, { double: season.settings.doubleRoundRobin });
  const events: SeasonEvent[] = [
    { type: 'SeasonStarted' },
    ...scheduleRounds(season, rounds, { playOff: false }),
  ];
  return accept(...events, ...planDuties(fold(advance, season, events), context));
}

export function returnToSetUp(season: Season): Decision<SeasonEvent> {
  if (!season.started) return refuse('not-started', 'This season is still being set up.');
  if (season.ending) return ENDED;
  if (season.playBegan)
    return refuse('play-began', 'Play has begun, so the season cannot go back to set-up.');
  return accept(undoStart(season));
}

export function changeSettings(season: Season, settings: Settings, context: Context): Decision<SeasonEvent> {
  if (season.ending) return ENDED;
  const checked = checkSettings(settings);
  if (!checked.ok) return checked;
  if (!differ(settings, season.settings)) return accept();
  const changed: SeasonEvent = { type: 'SettingsChanged', settings };
  if (season.playBegan || season.fixtures.some(({ result }) => result)) {
    const fixed = fixedDifference(settings, season.settings);
    if (!fixed) return accept(changed);
    return season.playBegan
      ? refuse('play-began', `Play has begun, so it is too late to change ${fixed}.`)
      : refuse(
          'has-results',
          `Empty seats have already decided a fixture. To change ${fixed}, return to set-up first.`,
        );
  }
  if (!season.started) return accept(changed);

  // Round 1 has opened on the old settings, but nothing is played, so the season simply starts again.
  const undone = [undoStart(season), changed];
  const restarted = start(fold(advance, season, undone), context);
  return restarted.ok ? accept(...undone, ...restarted.events) : restarted;
}

function undoStart({ fixtures }: Season): SeasonEvent {
  return { type: 'StartUndone', fixtures: fixtures.map(({ number }) => number) };
}

function tooLateForEntries(season: Season): Refused {
  const wayBack = returnToSetUp(season).ok ? ' Return it to set-up first.' : '';
  return refuse('already-started', `The season has started, so its teams cannot change.${wayBack}`);
}
