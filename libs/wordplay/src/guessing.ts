import type { Chance } from '@spellkeeper/chance';
import { accept, at, refuse, type Decision } from '@spellkeeper/decider';
import { spell } from '@spellkeeper/lexicon';
import { BLANK } from './board';
import { drawTiles, poolOf } from './drawing';
import type { WordplayEvent } from './schema';
import { bestOf, isPlaying } from './standing';
import type { OpenRound, WordplayState } from './state';
import { countOf } from './tiles';

export const DIE_FACES = 6;

/** Names a go's turn, and begins the name of its throw. */
export function goName({ number, go }: OpenRound): string {
  return `round-${number}/go-${go}`;
}

export function answerOf({ secrets }: WordplayState): string {
  if (secrets.answer === null) throw new Error('Only a state that has every secret event can decide.');
  return secrets.answer;
}

export function throwDie(round: OpenRound, chance: Chance): Decision<WordplayEvent> {
  if (round.pips !== null) return refuse('already-thrown', 'You have thrown the die. Now offer a letter.');
  const pips = 1 + chance.below(`${goName(round)}/throw`, DIE_FACES);
  return accept({ type: 'DieThrown', seat: round.seat, pips });
}

function squaresNeeding(letter: string, answer: string, shown: string): number[] {
  const squares: number[] = [];
  for (let square = 0; square < answer.length; square++) {
    if (answer[square] === letter && shown[square] === BLANK) squares.push(square);
  }
  return squares;
}

export function offerLetter(
  state: WordplayState,
  round: OpenRound,
  typed: string,
  chance: Chance,
): Decision<WordplayEvent> {
  const { seat, pips, shown, number } = round;
  if (pips === null) return refuse('not-thrown', 'Throw the die before you offer a letter.');
  const letter = spell(typed);
  if (letter?.length !== 1) return refuse('not-a-letter', 'Offer one letter, from A to Z.');
  const tiles = countOf(letter, at(state.secrets.racks, seat));
  if (tiles === 0) return refuse('letter-not-held', `You have no ${letter} on your rack.`);

  const answer = answerOf(state);
  const squares = squaresNeeding(letter, answer, shown).slice(0, tiles);
  const points = squares.length * pips;
  const offer = (drawn: number): WordplayEvent => ({
    type: 'LetterOffered',
    seat,
    letter,
    tiles,
    squares,
    points,
    drawn,
  });
  if (squares.length === countOf(BLANK, shown)) {
    const playing = round.guessers.filter((guesser) => isPlaying(state, guesser));
    const winners = bestOf(playing, round.points.with(seat, at(round.points, seat) + points));
    return accept(offer(0), { type: 'RoundWon', round: number, answer, winners });
  }
  const drawn = Math.min(tiles, round.pool);
  const occasion = { round: number, occasion: `go-${round.go}`, chance };
  return accept(offer(drawn), ...drawTiles(poolOf(state, round), [{ seat, count: drawn }], occasion));
}
