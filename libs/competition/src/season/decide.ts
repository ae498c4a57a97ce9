import { accept, refuse, type Decider, type Decision } from '@spellkeeper/decider';
import { calendarCommands, type CalendarCommand } from '../calendar/commands';
import { dateNewRounds } from '../calendar/round-dates';
import type { SeasonEvent } from '../events';
import { followThrough } from '../follow-through';
import { mishapCommands, type SeasonMishap } from '../mishaps/commands';
import { rotaCommands, type RotaCommand } from '../rota/commands';
import { nameModerators } from '../rota/name-moderators';
import { planDuties } from '../rota/plan-duties';
import type { ByType, Commands } from './commands';
import { correctionCommands, type CorrectionCommand } from './corrections';
import { endSeasonWhenDue } from './ending';
import { entryCommands, type EntryCommand } from './entries';
import { advance, evolveSeason } from './evolve';
import { advanceDivisions } from './progress';
import { roundCommands, type RoundCommand } from './rounds';
import type { Season, SeasonContext } from './season';
import { setUpCommands, type SetUpCommand } from './set-up';
import { swissCommands, type SwissCommand } from './swiss';

export const NO_SUCH_SEASON = refuse('no-such-season', 'There is no such season.');

export type SeasonCommand =
  | EntryCommand
  | SetUpCommand
  | RoundCommand
  | SwissCommand
  | SeasonMishap
  | CorrectionCommand
  | CalendarCommand
  | RotaCommand
  /** Do whatever has fallen due. */
  | { readonly type: 'AdvanceSeason' };

/** All that a season does by itself. A new round has its date before anything can open it. */
const FOLLOW_UPS = [dateNewRounds, advanceDivisions, planDuties, nameModerators, endSeasonWhenDue];

const COMMANDS: Commands<SeasonCommand> = {
  ...entryCommands,
  ...setUpCommands,
  ...roundCommands,
  ...swissCommands,
  ...mishapCommands,
  ...correctionCommands,
  ...calendarCommands,
  ...rotaCommands,
  AdvanceSeason: (season, _, context) => accept(...followThrough(FOLLOW_UPS, advance, season, context)),
};

export const seasonRules: Decider<Season | null, SeasonCommand, SeasonEvent, SeasonContext> = {
  initial: null,
  evolve: evolveSeason,
  decide(season, command, context) {
    if (!season) return NO_SUCH_SEASON;
    return decide(season, command.type, command, context);
  },
};

function decide<Type extends SeasonCommand['type']>(
  season: Season,
  type: Type,
  command: ByType<SeasonCommand>[Type],
  context: SeasonContext,
): Decision<SeasonEvent> {
  return COMMANDS[type](season, command, context);
}
