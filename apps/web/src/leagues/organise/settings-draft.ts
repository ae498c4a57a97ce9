import type { WordplayOptions } from '@spellkeeper/wordplay';
import { wordplayInput } from '../../games/wordplay/options/house-rules';
import { houseRulesInput, type HouseRules } from '../../games/wxyzaerds/options/house-rules';
import type {
  BoardGroupFragment,
  BoardGroupInput,
  SeasonSettingsFragment,
  SeasonSettingsInput,
} from '../../graphql/generated/graphql';

/** A group of boards, with the options as its game's form holds them. */
export type GroupDraft = Omit<BoardGroupFragment, 'game' | 'options'> &
  (
    | { readonly game: 'wxyzaerds'; readonly options: HouseRules }
    | { readonly game: 'wordplay'; readonly options: WordplayOptions }
  );

/** A season's settings, as the form holds them. */
export interface SettingsDraft extends Omit<
  SeasonSettingsFragment,
  'boardGroups' | 'playersNeeded' | 'spreadFrom'
> {
  readonly boardGroups: readonly GroupDraft[];
}

export function groupDraftOf(group: BoardGroupFragment): GroupDraft {
  // The schema promises these shapes, but can only call them a string and JSON.
  return group as GroupDraft;
}

/** Wordplay's forms and wording keep its length among its options. */
export function wordplayOptionsOf({
  options,
  length,
}: Extract<GroupDraft, { game: 'wordplay' }>): WordplayOptions {
  return { ...options, turnsAsModerator: length === 1 || length === 2 ? length : 3 };
}

export function draftOf({
  boardGroups,
  playersNeeded,
  spreadFrom,
  ...settings
}: SeasonSettingsFragment): SettingsDraft {
  return { ...settings, boardGroups: boardGroups.map(groupDraftOf) };
}

function groupInput(group: GroupDraft): BoardGroupInput {
  const { boards, playersASide, length, clock, club } = group;
  const rules =
    group.game === 'wordplay'
      ? { wordplay: wordplayInput(wordplayOptionsOf(group)) }
      : { wxyzaerds: houseRulesInput(group.options) };
  return { ...rules, boards, playersASide, length, clock, club: club?.id ?? null };
}

export function settingsInput({ boardGroups, ...settings }: SettingsDraft): SeasonSettingsInput {
  return { ...settings, boardGroups: boardGroups.map(groupInput) };
}

/** The part that can still change after the season's first game. */
export function paceInput(draft: SettingsDraft): SeasonSettingsInput {
  const { boardGroups, divisions, lineUpWindowSeconds, disputeWindowSeconds, rulingWindowSeconds } = draft;
  const windows = { lineUpWindowSeconds, disputeWindowSeconds, rulingWindowSeconds };
  return {
    boardGroups: boardGroups.map(({ length, clock }) => ({ length, clock })),
    divisions,
    playedAt: draft.playedAt,
    ...windows,
  };
}

/** With one board of a game that two can play, keeping its terms if the season has one. */
export function forIndividuals(draft: SettingsDraft, usual: readonly BoardGroupFragment[]): SettingsDraft {
  const boardGroups = [...draft.boardGroups, ...usual.map(groupDraftOf)]
    .filter(({ fewestASide }) => fewestASide === 1)
    .slice(0, 1)
    .map((group) => ({ ...group, boards: 1, playersASide: 1 }));
  return { ...draft, individual: true, boardGroups };
}
