'use client';

import { useState, type ReactNode } from 'react';
import { command } from '../graphql/command';
import {
  MoveRoundDocument,
  PreviewRoundMoveDocument,
  type PreviewRoundMoveQueryVariables,
} from '../graphql/generated/graphql';
import { request } from '../graphql/request';
import { PreviewedAction } from '../leagues/effects/previewed-action';
import { Checkbox } from '../ui/field';
import { MomentField } from './moment-field';
import { momentFrom, momentInput } from './reader-time';
import type { RoundDates } from './timetable';

export function MoveRound({
  seasonId,
  round,
  rounds,
}: {
  readonly seasonId: string;
  readonly round: RoundDates;
  /** All of the season's. */
  readonly rounds: readonly RoundDates[];
}): ReactNode {
  const [typed, setTyped] = useState('');
  const [together, setTogether] = useState(true);
  const sameNight = rounds.filter(
    ({ division, firstStart, canMove }) =>
      canMove && division !== round.division && firstStart === round.firstStart,
  );
  const others = together ? sameNight : [];
  const move = (): PreviewRoundMoveQueryVariables => ({
    seasonId,
    division: round.division,
    round: round.number,
    startsAt: momentFrom(typed),
    alongWith: others.map(({ division, number }) => ({ division, round: number })),
  });
  return (
    <PreviewedAction
      size="small"
      label={
        <>
          Move<span className="sr-only"> {round.name}</span>
        </>
      }
      title={`Move ${round.name}`}
      action={others.length > 0 ? 'Move the rounds' : 'Move the round'}
      onOpen={() => void setTyped(momentInput(round.firstStart))}
      preview={() => request(PreviewRoundMoveDocument, move())}
      perform={() => command(MoveRoundDocument, move())}
    >
      <MomentField value={typed} onChange={setTyped} />
      {sameNight.length > 0 && (
        <Checkbox
          label="Move the other divisions too"
          hint={`At the same time: ${sameNight.map(({ name }) => name).join('; ')}.`}
          checked={together}
          onChange={({ target }) => setTogether(target.checked)}
        />
      )}
    </PreviewedAction>
  );
}
