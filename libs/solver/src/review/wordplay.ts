import { at } from '@spellkeeper/decider';
import { countOf, type FinishedRound, type WordplayState } from '@spellkeeper/wordplay';
import type { SeatMark } from './seat-mark';

/** A go at which the rack held a letter that the puzzle needed. */
interface Opening {
  readonly seat: number;
  readonly go: number;
  /** The board before the offer. */
  readonly shown: string;
  readonly pips: number;
  readonly rack: string;
  readonly offered: string;
  /** Each letter of the rack that would have scored. */
  readonly scoring: string;
}

export interface RoundReview extends Pick<FinishedRound, 'number' | 'category' | 'answer' | 'guessers'> {
  /** The seat of each opening that was taken. */
  readonly taken: readonly number[];
  readonly misses: readonly Opening[];
}

/** A letter that was offered, and the position that it was offered in. */
export interface OfferMade {
  readonly before: WordplayState;
  readonly letter: string;
}

function openingAt({ before: { round, secrets }, letter }: OfferMade, answer: string): Opening | null {
  if (!round?.pips) return null;
  const { seat, go, shown, pips } = round;
  const rack = at(secrets.racks, seat);
  const scoring = [...new Set(rack)].filter((held) => countOf(held, answer) > countOf(held, shown)).join('');
  return scoring ? { seat, go, shown, pips, rack, offered: letter, scoring } : null;
}

/** With hindsight: where someone held a letter that would have scored, and whether they offered one. Void rounds are left out. */
export function reviewRounds({ rounds }: WordplayState, offers: readonly OfferMade[]): RoundReview[] {
  return rounds
    .filter(({ outcome }) => outcome !== 'void')
    .map(({ number, category, answer, guessers }) => {
      const openings = offers
        .filter(({ before }) => before.round?.number === number)
        .flatMap((offer) => openingAt(offer, answer) ?? []);
      const misses = openings.filter(({ scoring, offered }) => !scoring.includes(offered));
      const taken = openings.filter((opening) => !misses.includes(opening)).map(({ seat }) => seat);
      return { number, category, answer, guessers, taken, misses };
    });
}

/** The openings that a seat took, of those that it had. */
export function markRounds(rounds: readonly RoundReview[], seat: number): SeatMark {
  const achieved = rounds.flatMap(({ taken }) => taken).filter((taker) => taker === seat).length;
  const missed = rounds.flatMap(({ misses }) => misses).filter((miss) => miss.seat === seat).length;
  return { seat, achieved, possible: achieved + missed, proved: true };
}
