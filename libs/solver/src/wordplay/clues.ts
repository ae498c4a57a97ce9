import { ALPHABET, BLANK, countOf, type OpenRound } from '@spellkeeper/wordplay';
import type { Theory } from './need';

/** A stretch of the board, with the letters that each of its squares could hold. */
export interface Clues {
  readonly shown: string;
  readonly allowed: readonly string[];
}

/**
 * A letter lies face up only once the puzzle has no more need of it. And tiles fill their squares
 * in reading order, so no blank hides a letter that shows later on.
 */
export function cluesOf({ shown, faceUp }: Pick<OpenRound, 'shown' | 'faceUp'>): Clues {
  const live = [...ALPHABET].filter((letter) => !faceUp.includes(letter));
  const allowed = [...shown].map((sign, square) =>
    sign === BLANK ? live.filter((letter) => !shown.includes(letter, square)).join('') : sign,
  );
  return { shown, allowed };
}

export function wordsIn({ shown, allowed }: Clues): Clues[] {
  return [...shown.matchAll(/[A-Z_]+/g)].map(({ 0: word, index }) => ({
    shown: word,
    allowed: allowed.slice(index, index + word.length),
  }));
}

/** That the stretch is one of these texts, which share `weight` evenly before any is ruled out. */
export function recall(
  { shown, allowed }: Clues,
  texts: readonly string[],
  weight: number,
): readonly Theory[] {
  const fitting = texts.filter(
    (text) =>
      text.length === shown.length && allowed.every((signs, square) => signs.includes(text.charAt(square))),
  );
  if (fitting.length === 0) return [];

  function need(letter: string): number[] {
    const showing = countOf(letter, shown);
    const odds = Array<number>(countOf(BLANK, shown) + 1).fill(0);
    for (const text of fitting) {
      const times = countOf(letter, text) - showing;
      odds[times] = (odds[times] ?? 0) + 1 / fitting.length;
    }
    return odds;
  }
  return [{ weight: (weight * fitting.length) / texts.length, need }];
}
