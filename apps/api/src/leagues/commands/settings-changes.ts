import {
  MOST_BOARDS,
  TEMPLATES,
  type BoardGroup,
  type Settings,
  type TemplateName,
} from '@spellkeeper/competition';
import { at, refuse, valid, type Checked } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { belongsToClub } from '../../clubs/membership';
import type { Actor } from '../../policy/actor';
import { changeGroup, followingFrom, GAMES, given, usualGroup, type Changes } from './board-groups';
import { changeDivisions, type FormatChanges } from './format-changes';

export interface SettingsChanges
  extends
    FormatChanges,
    Changes<Omit<Settings, 'divisions' | 'boardGroups' | 'playOffBoard' | 'spreadFrom'>> {
  /** Every group that there is to be, each as changes to the one now in its place. */
  readonly boardGroups?: readonly Changes<BoardGroup>[] | null;
  /** A short way to change a season that has one group, of the game that this names. */
  readonly onlyGroup?: Changes<BoardGroup> | null;
}

export function defaultSettings(template: TemplateName = 'league'): Settings {
  const { boards, hands, settings } = TEMPLATES[template];
  const boardGroups = [{ ...usualGroup(at(GAMES, 0)), boards, length: hands }];
  return { ...settings, boardGroups, ...followingFrom(boardGroups) };
}

export function withChanges(
  settings: Settings,
  { boardGroups: listed, onlyGroup, divisions, stages, ...changes }: SettingsChanges,
): Checked<Settings> {
  const before = settings.boardGroups;
  if (onlyGroup && (before.length > 1 || at(before, 0).game !== onlyGroup.game)) {
    return refuse(
      'bad-settings',
      'This season has other boards than those, so change them with "boardGroups".',
    );
  }
  const wanted = listed ?? before.map(() => onlyGroup ?? {});
  if (wanted.length === 0 || wanted.length > MOST_BOARDS) {
    return refuse('bad-settings', `A fixture has from 1 to ${MOST_BOARDS} boards.`);
  }
  const boardGroups: BoardGroup[] = [];
  for (const [place, change] of wanted.entries()) {
    const group = changeGroup(before[place], change);
    if (!group.ok) return group;
    boardGroups.push(group.value);
  }
  const plans = changeDivisions(settings.divisions, { divisions, stages });
  if (!plans.ok) return plans;
  return valid({
    ...settings,
    ...given(changes),
    divisions: plans.value,
    boardGroups,
    ...followingFrom(boardGroups),
  });
}

/** The same for an organiser, who may bring in the lists of their own clubs alone. */
export async function withChangesBy(
  transaction: Transaction,
  actor: Actor,
  settings: Settings,
  changes: SettingsChanges,
): Promise<Checked<Settings>> {
  const changed = withChanges(settings, changes);
  if (!changed.ok) return changed;
  for (const { club } of changed.value.boardGroups) {
    if (club === null || settings.boardGroups.some((group) => group.club === club)) continue;
    if (!(await belongsToClub(transaction, club, actor))) {
      return refuse(
        'not-in-club',
        'A season can use the lists of a club only if you are its secretary or play for it.',
      );
    }
  }
  return changed;
}
