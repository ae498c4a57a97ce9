import { accept, refuse, type Decider, type Decision } from '@spellkeeper/decider';
import type { SeasonEvent } from '../events';
import { followThrough } from '../follow-through';
import type { ByType, Commands } from './commands';
import { correctionCommands, type CorrectionCommand } from './corrections';
import { endSeasonWhenDue } from './ending';
import { entryCommands, type EntryCommand } from './entries';
import { advance, evolveSeason } from './evolve';
import { assignModerator, planDuties } from './moderators';
import { advanceDivisions } from './progress';
import { roundCommands, type RoundCommand } from './rounds';
import type { Season, SeasonContext } from './season';
import { setUpCommands, type SetUpCommand } from './set-up';
import { swissCommands, type SwissCommand } from './swiss';

export type SeasonCommand =
  | EntryCommand
  | SetUpCommand
  | RoundCommand
  | SwissCommand
  | CorrectionCommand
  /** Do whatever has fallen due. */
  | { readonly type: 'AdvanceSeason' };

/** All that a season does by itself. */
const FOLLOW_UPS = [advanceDivisions, planDuties, assignModerator, endSeasonWhenDue];

const COMMANDS: Commands<SeasonCommand> = {
  ...entryCommands,
  ...setUpCommands,
  ...roundCommands,
  ...swissCommands,
  ...correctionCommands,
  AdvanceSeason: (season, _, context) => accept(...followThrough(FOLLOW_UPS, advance, season, context)),
};

export const seasonRules: Decider<Season | null, SeasonCommand, SeasonEvent, SeasonContext> = {
  initial: null,
  evolve: evolveSeason,
  decide(season, command, context) {
    if (!season) return refuse('no-such-season', 'There is no such season.');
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
