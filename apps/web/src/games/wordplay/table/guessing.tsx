import { at } from '@spellkeeper/decider';
import type { OpenRound, Wordplay } from '@spellkeeper/wordplay';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { command } from '../../../graphql/command';
import { OfferLetterDocument, ThrowDieDocument } from '../../../graphql/generated/graphql';
import { Button } from '../../../ui/button';
import type { LivePosition } from '../../game-kind';
import { KeyGuide } from '../../key-guide';
import { Primer } from '../../primer';
import { TurnButton } from '../../turn-button';
import { LastRound } from './last-round';
import { PuzzleBoard } from './puzzle-board';
import { Rack } from './rack';
import { LatestOffer, RoundSoFar } from './round-so-far';
import { Table, type Sight } from './table';
import { Throw } from './throw';

type Props = LivePosition<Wordplay> & { readonly round: OpenRound };

const KEYS = { Enter: 'throw', 'A to Z': 'offer that letter' };

const POINTERS = [
  'Throw the die, then offer one of your letters. Each tile that the puzzle needs scores the throw.',
  'After a hit you go again. After a miss the turn passes on.',
  'The best score when the board is full wins the round, and most rounds win the game.',
];

/** A round under way, for its guessers, its Moderator and anyone watching. */
export function Guessing(props: Props): ReactNode {
  const { id, step, view, names, round, moderates, busy, act } = props;
  const [covered, setCovered] = useState(false);
  const guesses = view.may.resign && view.seat !== null && round.guessers.includes(view.seat);
  const firstRound = !view.rounds.some(({ guessers }) => view.seat === null || guessers.includes(view.seat));

  // An offer that cannot be made is sent too: the answer says why.
  const offer = (letter: string): void =>
    void act(() => command(OfferLetterDocument, { game: id, step, letter }));

  function type({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent): void {
    if (/^[a-z]$/i.test(key) && !(ctrlKey || metaKey || altKey || repeat)) offer(key);
  }

  return (
    <Table
      {...{ view, names, round }}
      title={round.category}
      onKeyDown={view.may.resign || moderates ? type : undefined}
      action={
        view.answer && (
          <Button size="small" className="shrink-0" onClick={() => setCovered(!covered)}>
            {covered ? 'Show' : 'Hide'} answer
          </Button>
        )
      }
    >
      <PuzzleBoard
        shown={round.shown}
        answer={covered ? null : view.answer}
        fresh={round.offers.at(-1)?.squares}
      />
      <div className="play-area max-w-md grid grid-cols-1 gap-2 sm:gap-3">
        <div className="grid min-h-13 grid-cols-1 items-center sm:min-h-10">
          {round.offers.length > 0 ? <LatestOffer {...props} /> : <LastRound {...props} />}
          {round.offers.length === 0 && view.rounds.length === 0 && (
            <p className="text-center text-sm text-muted">No letter has been offered yet.</p>
          )}
        </div>
        {guesses && (
          <Rack
            tiles={view.rack}
            faceUp={round.faceUp}
            due={view.may.offerLetter}
            busy={busy}
            onOffer={offer}
          />
        )}
        {view.may.throwDie ? (
          <TurnButton busy={busy} onClick={() => act(() => command(ThrowDieDocument, { game: id, step }))}>
            {round.offers.at(-1)?.seat === view.seat && round.offers.at(-1)?.points
              ? 'Throw again'
              : 'Throw the die'}
          </TurnButton>
        ) : (
          <Go {...props} />
        )}
        {view.answer && (
          <p className="px-1 text-sm text-muted">
            Only you know the answer. Offers are checked for you, so sit back and watch.
          </p>
        )}
      </div>
      <RoundSoFar {...props} />
      {round.offers.length > 0 && <LastRound {...props} />}
      {guesses && <KeyGuide keys={KEYS} />}
      {firstRound && !view.answer && <Primer pointers={POINTERS} />}
    </Table>
  );
}

/** Whose go it is, and their throw. */
export function Go({ view, names, round: { seat, pips } }: Sight & { readonly round: OpenRound }): ReactNode {
  return (
    <div className="flex min-h-13 items-center gap-3 px-1">
      <Throw pips={pips} />
      <p className="min-w-0 leading-tight">
        {view.may.offerLetter ? (
          <span className="block font-display text-lg leading-6 font-semibold text-gold">
            Choose a letter to offer
          </span>
        ) : (
          <span className="flex font-semibold whitespace-nowrap">
            <span className="truncate">{at(names, seat)}</span>’s go
          </span>
        )}
        <span className="text-sm text-muted">
          {pips ? `Each tile placed scores ${pips}` : 'About to throw'}
        </span>
      </p>
    </div>
  );
}
