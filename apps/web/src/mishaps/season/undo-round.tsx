'use client';

import { useState, type ReactNode } from 'react';
import type { SeasonMishapsFragment } from '../../graphql/generated/graphql';
import { Failure } from '../../graphql/request';
import { SeasonMishapAction } from '../mishap-action';
import { Pick, picked } from '../pick';

interface Props {
  readonly seasonId: string;
  readonly divisions: readonly Omit<SeasonMishapsFragment['divisions'][number], 'teams'>[];
}

/** Nothing until a round has opened. */
export function UndoRound({ seasonId, divisions }: Props): ReactNode {
  const [chosen, choose] = useState('');
  const rounds = divisions.flatMap((division) =>
    division.undoableRounds.toReversed().map(({ number, name }) => ({
      id: `${division.number} ${number}`,
      name: divisions.length > 1 ? `${division.name}, ${name}` : name,
      key: { division: division.number, round: number },
    })),
  );
  const round = rounds.find(({ id }) => id === picked(rounds, chosen));

  if (rounds.length === 0) return null;
  return (
    <SeasonMishapAction
      seasonId={seasonId}
      label="Undo a round"
      title="Undo a round"
      action="Undo the round"
      note="Nothing played in it will count, and that cannot be reversed. The round then waits for you to open it, so that you can first put right whatever was wrong."
      mishap={() => {
        if (!round) throw new Failure('Choose a round first.');
        return { undoRound: round.key };
      }}
    >
      <Pick
        label="The round that was paired or opened by mistake"
        hint="In a Swiss or a knockout, the rounds after it are undone too."
        among={rounds}
        value={round?.id ?? ''}
        onChange={choose}
      />
    </SeasonMishapAction>
  );
}
