import type { BoardGroup } from '@spellkeeper/competition';
import { chosenGame, type GameChoiceInput } from '../../games/chosen-game';
import { badInput } from '../../graphql/errors';
import type { Changes } from '../commands/board-groups';
import type { SettingsChanges } from '../commands/settings-changes';

type BoardGroupInput = Changes<Omit<BoardGroup, 'game' | 'options'>> & GameChoiceInput;

/** GraphQL's `SeasonSettingsInput`. */
export interface SeasonSettingsInput
  extends
    Omit<SettingsChanges, 'boardGroups' | 'onlyGroup'>,
    Pick<BoardGroupInput, 'boards' | 'playersASide' | 'clock'> {
  readonly boardGroups?: readonly BoardGroupInput[] | null;
  readonly hands?: number | null;
  readonly options?: GameChoiceInput['wxyzaerds'];
}

export function changesFrom(input: SeasonSettingsInput): SettingsChanges {
  const { boardGroups, boards, playersASide, hands, clock, options, ...changes } = input;
  const short = { boards, playersASide, length: hands, clock, wxyzaerds: options };
  if (Object.values(short).every((value) => value == null)) {
    return { ...changes, boardGroups: boardGroups?.map(groupFrom) };
  }
  if (boardGroups)
    throw badInput('With "boardGroups", give each group its own boards, players, length, clock and options.');
  return { ...changes, onlyGroup: { ...groupFrom(short), game: 'wxyzaerds' } };
}

function groupFrom({ wxyzaerds, wordplay, ...changes }: BoardGroupInput): Changes<BoardGroup> {
  if (!wxyzaerds && !wordplay) return changes;
  const { rules, options } = chosenGame({ wxyzaerds, wordplay });
  return { ...changes, game: rules, options };
}
