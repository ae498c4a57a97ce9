'use client';

import { MOST_HANDS } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import { ClockFields } from '../../games/clock-fields';
import { factsOf } from '../../games/game-facts';
import { WordplayLength, WordplayRuleFields } from '../../games/wordplay/options/wordplay-fields';
import { HouseRuleFields } from '../../games/wxyzaerds/options/house-rule-fields';
import { Select } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import type { BoardChoices } from './board-choices';
import { groupDraftOf, wordplayOptionsOf, type GroupDraft } from './settings-draft';
import { WholeNumber } from './whole-number';

export const MOST_BOARDS = 20;
const SIDE_SIZES = [1, 2, 3].map((value) => ({ value, label: value }));

interface Props {
  readonly value: GroupDraft;
  readonly onChange: (group: GroupDraft) => void;
}

interface PaceProps extends Props {
  /** False for a season at tables, where no clock runs. */
  readonly clocked: boolean;
}

/** Everything about one group of boards. `alone` says that the fixture has no others. */
export function GroupFields({
  value: group,
  onChange,
  choices: { usual, clubs },
  alone,
  individual,
  clocked,
}: PaceProps & {
  readonly choices: BoardChoices;
  readonly alone: boolean;
  readonly individual: boolean;
}): ReactNode {
  function chooseGame(name: string): void {
    const chosen = usual.find(({ game }) => game === name);
    if (chosen) onChange(groupDraftOf({ ...chosen, boards: group.boards }));
  }

  return (
    <>
      {!individual && (
        <>
          <Segmented
            label="Game"
            options={usual.map(({ game }) => ({ value: game, label: factsOf(game).title }))}
            value={group.game}
            onChange={chooseGame}
          />
          <div className="grid gap-4 sm:grid-cols-2">
            <WholeNumber
              label={alone ? 'Boards in a fixture' : 'How many boards'}
              min={1}
              max={MOST_BOARDS}
              value={group.boards}
              onChange={(boards) => onChange({ ...group, boards })}
            />
            <Segmented
              label="Players a side, on each board"
              options={SIDE_SIZES.filter(({ value }) => value >= group.fewestASide)}
              value={group.playersASide}
              onChange={(playersASide) => onChange({ ...group, playersASide })}
            />
          </div>
        </>
      )}
      <GroupPace value={group} onChange={onChange} clocked={clocked} />
      {group.game === 'wordplay' ? (
        <>
          <ClubField value={group} onChange={onChange} clubs={clubs} />
          <WordplayRuleFields
            onBoard
            value={wordplayOptionsOf(group)}
            onChange={(options) => onChange({ ...group, options })}
          />
        </>
      ) : (
        <HouseRuleFields value={group.options} onChange={(options) => onChange({ ...group, options })} />
      )}
    </>
  );
}

/** The part that can still change once play has begun. */
export function GroupPace({ value: group, onChange, clocked }: PaceProps): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {group.game === 'wordplay' ? (
        <WordplayLength
          players={2 * group.playersASide}
          value={wordplayOptionsOf(group)}
          onChange={({ turnsAsModerator }) => onChange({ ...group, length: turnsAsModerator })}
        />
      ) : (
        <WholeNumber
          label="Hands for each player"
          hint="A full game is 27. Nine suits a short evening."
          min={1}
          max={MOST_HANDS}
          value={group.length}
          onChange={(length) => onChange({ ...group, length })}
        />
      )}
      {clocked && (
        <ClockFields
          required
          rules={group.game}
          value={group.clock}
          onChange={(clock) => clock && onChange({ ...group, clock })}
        />
      )}
    </div>
  );
}

function ClubField({ value: group, onChange, clubs: mine }: Props & Pick<BoardChoices, 'clubs'>): ReactNode {
  // The organiser may since have left the club that they chose.
  const clubs = group.club && !mine.some(({ id }) => id === group.club?.id) ? [group.club, ...mine] : mine;
  if (clubs.length === 0) return null;
  return (
    <Select
      label="A club’s own puzzles"
      hint="Its categories and puzzles join the house’s. Its own players may know them."
      value={group.club?.id ?? ''}
      onChange={({ target }) =>
        onChange({ ...group, club: clubs.find(({ id }) => id === target.value) ?? null })
      }
    >
      <option value="">None</option>
      {clubs.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
