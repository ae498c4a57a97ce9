import { commitTo } from '@spellkeeper/chance';
import { accept, fold, refuse, sum, type Decision, type Refused } from '@spellkeeper/decider';
import { dateNewRounds } from '../calendar/round-dates';
import type { BodyOf, SeasonEvent } from '../events';
import { followThrough } from '../follow-through';
import { drawListed, type Pairing } from '../listed/draw';
import { planDuties } from '../rota/plan-duties';
import type { Commands } from './commands';
import { enterTeams } from './entries';
import { advance } from './evolve';
import { createdSeason } from './evolve/set-up';
import { faultInField, fixturesPlanned, MOST_FIXTURES, roundsPlanned } from './format';
import { drawDivisions } from './progress';
import {
  divisionNumbers,
  divisionPlan,
  teamsIn,
  type Entrant,
  type Season,
  type SeasonContext,
} from './season';
import { checkSettings, differ, fixedDifference, type Settings } from './settings';

export type SetUpCommand =
  | { readonly type: 'ChangeSeasonSettings'; readonly settings: Settings }
  | { readonly type: 'StartSeason' }
  | { readonly type: 'ReturnSeasonToSetUp' };

export const setUpCommands: Commands<SetUpCommand> = {
  ChangeSeasonSettings: (season, { settings }, context) => changeSettings(season, settings, context),
  StartSeason: (season, _, context) => start(season, context),
  ReturnSeasonToSetUp: returnToSetUp,
};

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

/** How many fixtures a season will have, without any play-off. */
export function fixtureCount(season: Season): number {
  return sum(
    divisionNumbers(season).map((number) =>
      fixturesPlanned(divisionPlan(season, number), teamsIn(season, number).length),
    ),
  );
}

/** How many rounds its longest division will have, without any play-off. */
export function roundCount(season: Season): number {
  return Math.max(
    ...divisionNumbers(season).map((number) =>
      roundsPlanned(divisionPlan(season, number), teamsIn(season, number).length),
    ),
  );
}

/** Draws all that can be drawn before there are results, with its dates and its rota. */
function start(season: Season, context: SeasonContext): Decision<SeasonEvent> {
  if (season.started) return refuse('already-started', 'This season has already started.');
  const refused = checkFields(season);
  if (refused) return refused;
  const started = { type: 'SeasonStarted' } as const;
  return accept(
    started,
    ...followThrough([drawDivisions, dateNewRounds, planDuties], advance, advance(season, started), context),
  );
}

/**
 * Starts a season that has no play, or starts it again, on a club's own pairings. Dates and duties are left to the
 * next `AdvanceSeason`, so that the list's own dates and results can go in first.
 */
export function startFromList(
  season: Season,
  list: readonly Pairing[],
  context: SeasonContext,
): Decision<SeasonEvent> {
  if (hasPlay(season))
    return refuse('play-began', 'Play has begun, so the season’s fixtures cannot be replaced.');
  const begun: SeasonEvent[] = [...(season.started ? undoStart(season) : []), { type: 'SeasonStarted' }];
  const started = fold(advance, season, begun);
  const listed = checkFields(started) ?? drawListed(started, list, context);
  if (!listed.ok) return listed;
  const drawn = followThrough([drawDivisions], advance, fold(advance, started, listed.events), context);
  return accept(...begun, ...listed.events, ...drawn);
}

/** Null if each division's teams suit its format. */
export function checkFields(season: Season): Refused | null {
  const { divisions } = season.settings;
  for (const [index, division] of divisions.entries()) {
    const fault = faultInField(division, teamsIn(season, index + 1).length);
    if (fault) return refuse('bad-field', `${divisions.length > 1 ? division.name : 'The season'} ${fault}`);
  }
  const fixtures = fixtureCount(season);
  if (fixtures <= MOST_FIXTURES) return null;
  return refuse(
    'too-many-fixtures',
    `A season takes at most ${MOST_FIXTURES} fixtures, and this one would have ${fixtures}.`,
  );
}

function returnToSetUp(season: Season): Decision<SeasonEvent> {
  if (!season.started) return refuse('not-started', 'This season is still being set up.');
  if (season.ending) return ENDED;
  if (season.playBegan)
    return refuse('play-began', 'Play has begun, so the season cannot go back to set-up.');
  return accept(...undoStart(season));
}

/** Whether there is play on record, which fixes most settings. */
export function hasPlay(season: Season): boolean {
  return season.playBegan || season.fixtures.some(({ result }) => result);
}

function changeSettings(season: Season, settings: Settings, context: SeasonContext): Decision<SeasonEvent> {
  if (season.ending) return ENDED;
  const checked = checkSettings(settings);
  if (!checked.ok) return checked;
  if (!differ(settings, season.settings)) return accept();
  const changed: SeasonEvent[] = [{ type: 'SettingsChanged', settings }, ...rehouse(season, settings)];
  if (hasPlay(season)) {
    const fixed = fixedDifference(settings, season.settings);
    if (!fixed) return accept(...changed);
    return season.playBegan
      ? refuse('play-began', `Play has begun, so it is too late to change ${fixed}.`)
      : refuse(
          'has-results',
          `Empty seats have already decided a fixture. To change ${fixed}, return to set-up first.`,
        );
  }
  if (!season.started) return accept(...changed);

  if (season.rounds.some(({ listed }) => listed)) {
    // Starting again would draw new fixtures in place of the club's own.
    const fixed = fixedDifference(settings, season.settings);
    if (!fixed) return accept(...changed);
    return refuse(
      'has-fixture-list',
      `The season has its own fixture list. To change ${fixed}, return to set-up, and import the list again afterwards.`,
    );
  }

  // Round 1 has opened on the old settings, but nothing is played, so the season simply starts again.
  const undone = [...undoStart(season), ...changed];
  const restarted = start(fold(advance, season, undone), context);
  return restarted.ok ? accept(...undone, ...restarted.events) : restarted;
}

/** The teams of divisions that are done away with join the foot of the lowest that is left. */
function rehouse(season: Season, { divisions: { length: lowest } }: Settings): SeasonEvent[] {
  if (season.entrants.every(({ division }) => division <= lowest)) return [];
  const teams = divisionNumbers(season)
    .slice(lowest - 1)
    .flatMap((division) => teamsIn(season, division));
  return [{ type: 'TeamsPlaced', division: lowest, teams }];
}

/** A team that has withdrawn stays out. */
function undoStart({ fixtures, withdrawals }: Season): SeasonEvent[] {
  return [
    { type: 'StartUndone', fixtures: fixtures.map(({ number }) => number) },
    ...withdrawals.map(({ team }) => ({ type: 'TeamRemoved', team }) as const),
  ];
}
