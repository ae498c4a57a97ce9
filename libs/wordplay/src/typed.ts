import { accept, at, refuse, type Decision } from '@spellkeeper/decider';
import { spell } from '@spellkeeper/lexicon';
import { BLANK } from './board';
import { DIE_FACES, judgeOffer, NOT_A_LETTER } from './guessing';
import type { TypedGo } from './moves';
import { tilesOf } from './options';
import type { WordplayEvent } from './schema';
import type { OpenRound, WordplayState } from './state';
import { countOf } from './tiles';

// At a real table nobody types a rack or a draw. All that is known of the tiles is what everyone can count.

/** The most tiles of a letter that the player to go could be holding. It does not depend on the puzzle. */
export function mostToOffer(
  { options }: Pick<WordplayState, 'options'>,
  { shown, faceUp, held, seat }: OpenRound,
  letter: string,
): number {
  const unseen = (tilesOf(options)[letter] ?? 0) - countOf(letter, shown + faceUp);
  return Math.min(unseen, at(held, seat));
}

export function typeGo(state: WordplayState, round: OpenRound, go: TypedGo): Decision<WordplayEvent> {
  const { pips, tiles } = go;
  if (!Number.isInteger(pips) || pips < 1 || pips > DIE_FACES)
    return refuse('bad-throw', `A throw is from 1 to ${DIE_FACES}.`);
  const letter = spell(go.letter);
  if (letter?.length !== 1) return NOT_A_LETTER;
  const most = mostToOffer(state, round, letter);
  if (most === 0)
    return refuse('letter-used-up', `No ${letter} is left: any in the set is already on the table.`);
  if (!Number.isInteger(tiles) || tiles < 1 || tiles > most) {
    const range = most === 1 ? 'only one tile' : `from 1 to ${most} tiles`;
    return refuse(
      'bad-tile-count',
      `With what is on the table, that player can offer ${range} of ${letter}.`,
    );
  }
  return accept(
    { type: 'DieThrown', seat: round.seat, pips },
    ...judgeOffer(state, round, { pips, letter, tiles }),
  );
}

export function nameFirstModerator(state: WordplayState, seat: number): Decision<WordplayEvent> {
  if (state.round || state.rounds.length > 0 || state.sidesOut.length > 0)
    return refuse('too-late-to-choose', 'The order of play is settled once the game is under way.');
  return state.players[seat]
    ? accept({ type: 'FirstModeratorDrawn', seat })
    : refuse('no-such-seat', 'Nobody has that seat.');
}

/** Whether a folded text could be the puzzle of this round, by everything that has been seen of it. */
export function couldBeAnswer({ shown, faceUp }: OpenRound, answer: string): boolean {
  const fits = (sign: string, place: number): boolean =>
    shown[place] === BLANK ? /[A-Z]/.test(sign) && !faceUp.includes(sign) : shown[place] === sign;
  return answer.length === shown.length && [...answer].every(fits);
}
