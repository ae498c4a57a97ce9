import type { Wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import type { Position } from '../../game-kind';
import { ScoreSheet } from './score-sheet';
import { Tally } from './tally';

export function Records(position: Position<Wxyzaerds>): ReactNode {
  return (
    <>
      <Tally view={position.view} names={position.names} />
      <ScoreSheet {...position} />
    </>
  );
}
