import type { Wxyzaerds } from '@spellkeeper/wxyzaerds';
import type { ReactNode } from 'react';
import type { Position } from '../../game-kind';
import { Scoresheet } from './scoresheet';
import { Tally } from './tally';

export function Records(position: Position<Wxyzaerds>): ReactNode {
  return (
    <>
      <Tally view={position.view} names={position.names} />
      <Scoresheet {...position} />
    </>
  );
}
