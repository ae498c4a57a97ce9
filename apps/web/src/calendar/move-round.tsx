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
import { MomentField } from './moment-field';
import { momentFrom, momentInput } from './reader-time';
import type { RoundDates } from './timetable';

export function MoveRound({
  seasonId,
  round,
}: {
  readonly seasonId: string;
  readonly round: RoundDates;
}): ReactNode {
  const [typed, setTyped] = useState('');
  const move = (): PreviewRoundMoveQueryVariables => ({
    seasonId,
    division: round.division,
    round: round.number,
    startsAt: momentFrom(typed),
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
      action="Move the round"
      onOpen={() => void setTyped(momentInput(round.firstStart))}
      preview={() => request(PreviewRoundMoveDocument, move())}
      perform={() => command(MoveRoundDocument, move())}
    >
      <MomentField value={typed} onChange={setTyped} />
    </PreviewedAction>
  );
}
