import { at } from '@spellkeeper/decider';
import { BLANK, type OpenRound, type Secrets, type Wordplay } from '@spellkeeper/wordplay';
import type { ReactNode } from 'react';
import { Tile } from '../../../ui/tile';
import type { PastPosition } from '../../game-kind';
import { latestOf } from '../../moments';
import { listTiles } from '../describe';
import { BetweenRounds } from './between-rounds';
import { Go } from './guessing';
import { PuzzleBoard } from './puzzle-board';
import { LatestOffer, RoundSoFar } from './round-so-far';
import { Table } from './table';
import { OfferWorking, RoundWorking } from './working';

const NOTHING = { setPuzzle: false, throwDie: false, offerLetter: false, resign: false };

/** One step of a replay, with whichever secrets the server let this viewer read: all of them, once the round has ended. */
export function Still({ view: own, names, state, before, moments }: PastPosition<Wordplay>): ReactNode {
  const view = { ...own, seat: null, may: NOTHING };
  const { round, secrets } = state;
  if (!round) {
    const ended = state.rounds.at(-1);
    return (
      <BetweenRounds {...{ view, names }} fresh={before.round?.offers.at(-1)?.squares}>
        {before.round && ended && <RoundWorking round={ended} offers={before.round.offers} names={names} />}
        {before.round && !state.typed && (
          <Racks names={names} round={before.round} secrets={before.secrets} />
        )}
      </BetweenRounds>
    );
  }
  return (
    <Table {...{ view, names, round }} title={round.category}>
      <PuzzleBoard shown={round.shown} answer={secrets.answer} fresh={round.offers.at(-1)?.squares} />
      <div className="grid grid-cols-1 items-center gap-x-3 sm:grid-cols-2">
        <div className="min-h-9">
          <LatestOffer {...{ view, names, round }} />
        </div>
        {round.shown.includes(BLANK) && <Go {...{ view, names, round }} />}
      </div>
      {latestOf(moments).event.type === 'LetterOffered' && <OfferWorking round={round} />}
      {!state.typed && <Racks {...{ names, round, secrets }} />}
      <RoundSoFar {...{ view, names, round }} />
    </Table>
  );
}

interface RacksProps {
  readonly names: readonly string[];
  readonly round: OpenRound;
  readonly secrets: Secrets;
}

/** A tile lies face down if its draw is secret, or is the next step. */
function Racks({ names, round: { guessers, held }, secrets }: RacksProps): ReactNode {
  return (
    <ul aria-label="Racks" className="panel gap-x-6 gap-y-1.5 sm:grid-cols-2">
      {guessers.map((seat) => {
        const known = at(secrets.racks, seat);
        const hidden = at(held, seat) - known.length;
        const label = [listTiles(known), hidden > 0 && `${hidden} face down`].filter(Boolean).join(', ');
        return (
          <li key={seat} className="flex min-h-7 flex-row-reverse items-center justify-end gap-2.5 text-sm">
            <span className="truncate">{names[seat]}</span>
            <span
              role="img"
              aria-label={label || 'No tiles'}
              className="flex w-39 shrink-0 gap-0.5 [--tile:1.5rem]"
            >
              {Array.from({ length: at(held, seat) }, (_, place) => (
                <Tile key={place} letter={known[place]} look={known[place] ? undefined : 'back'} />
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
