import type { Wordplay } from '@spellkeeper/wordplay';
import { useEffect, type ReactNode } from 'react';
import { command } from '../../../graphql/command';
import { SetPuzzleDocument } from '../../../graphql/generated/graphql';
import { Loading } from '../../../ui/states';
import { useInBrowser } from '../../../ui/use-in-browser';
import type { LivePosition } from '../../game-kind';
import { setterName } from '../describe';
import { PuzzleSetter } from '../setting/puzzle-setter';
import { forgetDraft } from '../setting/use-draft';
import { BetweenRounds } from './between-rounds';
import { Guessing } from './guessing';
import { PlayOffNote, type Sight } from './table';

export function Board(position: LivePosition<Wordplay>): ReactNode {
  const { id, step, view, names, busy, act } = position;
  const { round, nextRound, may } = view;
  const inBrowser = useInBrowser();

  useEffect(() => {
    // The turn to set one may have passed while the page was closed.
    if (!may.setPuzzle) forgetDraft(id);
  }, [id, may.setPuzzle]);

  function set(category: string, text: string | null = null): void {
    void act(() => command(SetPuzzleDocument, { game: id, step, category, text }));
  }

  if (view.phase === 'over' && view.rounds.length === 0) return null;
  return (
    <>
      {round ? (
        <Guessing key={round.number} {...position} round={round} />
      ) : may.setPuzzle && nextRound && inBrowser ? (
        <PuzzleSetter
          key={nextRound.number}
          {...{ id, view, names, busy }}
          plan={nextRound}
          clock={position.decisionClock}
          onSet={set}
          onDraw={set}
        />
      ) : (
        <BetweenRounds {...{ view, names }}>
          {view.phase !== 'over' && <Awaiting {...{ view, names }} />}
          {position.decisionClock}
        </BetweenRounds>
      )}
    </>
  );
}

function Awaiting({ view: { nextRound: next, seat }, names }: Sight): ReactNode {
  if (!next) return <Loading>Calling the play-off…</Loading>;
  return (
    <div>
      <PlayOffNote round={next} names={names} />
      <Loading>
        <span className="min-w-0">
          Waiting for {setterName(next.moderator, names, seat)} to set a puzzle…
        </span>
      </Loading>
    </div>
  );
}
