import type { Wordplay } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import type { Position } from '../../game-kind';
import { Rounds } from './rounds';
import { ToCome } from './to-come';

export function Records(position: Position<Wordplay>): ReactNode {
  return (
    <>
      <ToCome view={position.view} names={position.names} />
      <Rounds {...position} />
    </>
  );
}
