'use client';

import type { ReactNode } from 'react';
import { factsOf } from '../../games/game-facts';
import { Button } from '../../ui/button';
import { count } from '../../ui/wording';
import { boardsNamed } from '../league-wording';
import type { BoardChoices } from './board-choices';
import { GroupFields, GroupPace, MOST_BOARDS } from './group-fields';
import { groupDraftOf, type GroupDraft } from './settings-draft';

interface Props {
  readonly value: readonly GroupDraft[];
  readonly onChange: (groups: readonly GroupDraft[]) => void;
  readonly choices: BoardChoices;
  readonly paceOnly?: boolean;
  readonly individual: boolean;
  readonly clocked: boolean;
}

/** A fixture's boards. Most seasons have them all alike, so groups are framed only once there are several. */
export function BoardGroups({
  value: groups,
  onChange,
  choices,
  paceOnly,
  individual,
  clocked,
}: Props): ReactNode {
  const alone = groups.length === 1;
  const boards = groups.reduce((total, group) => total + group.boards, 0);
  const players = groups.reduce((total, group) => total + group.boards * group.playersASide, 0);
  const unused = choices.usual.find((usual) => groups.every(({ game }) => game !== usual.game));
  const next = unused ?? choices.usual[0];

  return (
    <>
      {groups.map((group, place) => {
        const name = boardsNamed(groups, place);
        const change = (changed: GroupDraft): void => onChange(groups.with(place, changed));
        return (
          <fieldset key={place} className={alone ? 'min-w-0' : 'min-w-0 rounded-xl border bg-page/50 p-3'}>
            <legend className={alone ? 'sr-only' : 'px-1.5 font-display text-lg font-semibold'}>
              {name}: {factsOf(group.game).title}
            </legend>
            <div className="grid grid-cols-1 gap-4">
              {paceOnly ? (
                <GroupPace value={group} onChange={change} clocked={clocked} />
              ) : (
                <GroupFields
                  value={group}
                  onChange={change}
                  choices={choices}
                  alone={alone}
                  individual={individual}
                  clocked={clocked}
                />
              )}
              {!alone && !paceOnly && (
                <Button
                  variant="quiet"
                  size="small"
                  className="justify-self-start"
                  onClick={() => onChange(groups.toSpliced(place, 1))}
                >
                  Remove {name.toLowerCase()}
                </Button>
              )}
            </div>
          </fieldset>
        );
      })}
      {!paceOnly && !individual && (
        <div className="flex flex-wrap items-center justify-between gap-2 border-b pb-4">
          <p aria-live="polite" className="text-sm font-semibold">
            Each team needs {count(players, 'player')}, for {count(boards, 'board')}.
          </p>
          {next && boards < MOST_BOARDS && (
            <Button size="small" onClick={() => onChange([...groups, groupDraftOf({ ...next, boards: 1 })])}>
              {unused ? `Add a ${factsOf(unused.game).title} board` : 'Add a different board'}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
