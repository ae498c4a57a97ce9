import type { Chance } from '@spellkeeper/chance';
import { accept, at, refuse, type Decision } from '@spellkeeper/decider';
import { bestOf } from '@spellkeeper/game';
import { spell } from '@spellkeeper/lexicon';
import { BLANK } from './board';
import { drawTiles, poolOf } from './drawing';
import type { TypedGo } from './moves';
import type { WordplayEvent } from './schema';
import { isPlaying } from './standing';
import type { OpenRound, WordplayState } from './state';
import { countOf } from './tiles';

export const DIE_FACES = 6;
export const NOT_A_LETTER = refuse('not-a-letter', 'Offer one letter, from A to Z.');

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

/** What comes of an offer: the tiles go down, and the round is won if they fill the board. */
export function judgeOffer(
  state: WordplayState,
  round: OpenRound,
  { pips, letter, tiles }: Omit<TypedGo, 'type'>,
): WordplayEvent[] {
  const { seat, shown, number } = round;
  const answer = answerOf(state);
  const squares = squaresNeeding(letter, answer, shown).slice(0, tiles);
  const points = squares.length * pips;
  const completes = squares.length === countOf(BLANK, shown);
  const drawn = completes ? 0 : Math.min(tiles, round.pool);
  const offer = { type: 'LetterOffered', seat, letter, tiles, squares, points, drawn } as const;
  if (!completes) return [offer];
  const playing = round.guessers.filter((guesser) => isPlaying(state, guesser));
  const winners = bestOf(playing, round.points.with(seat, at(round.points, seat) + points));
  return [offer, { type: 'RoundWon', round: number, answer, winners }];
}

export function offerLetter(
  state: WordplayState,
  round: OpenRound,
  typed: string,
  chance: Chance,
): Decision<WordplayEvent> {
  const { seat, pips, number } = round;
  if (pips === null) return refuse('not-thrown', 'Throw the die before you offer a letter.');
  const letter = spell(typed);
  if (letter?.length !== 1) return NOT_A_LETTER;
  const tiles = countOf(letter, at(state.secrets.racks, seat));
  if (tiles === 0) return refuse('letter-not-held', `You have no ${letter} on your rack.`);

  const events = judgeOffer(state, round, { pips, letter, tiles });
  const last = events.at(-1);
  if (last?.type !== 'LetterOffered') return accept(...events);
  const occasion = { round: number, occasion: `go-${round.go}`, chance };
  return accept(last, ...drawTiles(poolOf(state, round), [{ seat, count: last.drawn }], occasion));
}
