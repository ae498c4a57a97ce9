import type { ReactNode } from 'react';
import { LastRound } from './last-round';
import { PuzzleBoard } from './puzzle-board';
import { RoundScores } from './round-so-far';
import { Table, type Sight } from './table';

interface Props extends Sight {
  /** The squares that completed the puzzle. */
  readonly fresh?: readonly number[];
  readonly children?: ReactNode;
}

/** The last puzzle stays on the board until the next is set. */
export function BetweenRounds({ view, names, fresh, children }: Props): ReactNode {
  const last = view.rounds.at(-1);
  return (
    <Table
      {...{ view, names }}
      title={last?.category ?? 'Before the first puzzle'}
      round={last ?? view.nextRound}
    >
      <PuzzleBoard shown={last?.answer ?? ''} fresh={fresh} />
      <div className="play-area grid grid-cols-1 gap-2 sm:gap-3">
        <LastRound {...{ view, names }} />
        {children}
        {last?.outcome === 'won' && <RoundScores {...{ view, names }} round={last} />}
      </div>
    </Table>
  );
}
