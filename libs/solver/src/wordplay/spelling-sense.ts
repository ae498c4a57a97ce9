import { at } from '@spellkeeper/decider';
import { ALPHABET, BLANK } from '@spellkeeper/wordplay';
import type { Clues } from './clues';
import { NOT_NEEDED, together, type Theory } from './need';

/** The start or end of a word, numbered after the letters. */
const EDGE = ALPHABET.length;
const SIGNS = EDGE + 1;
const CODE_OF_A = 65;

/** How often each sign follows each other, at `before * SIGNS + after`. No pair is impossible. */
export type SpellingSense = Float64Array;

export function senseFrom(words: readonly string[]): SpellingSense {
  const pairs = new Float64Array(SIGNS * SIGNS).fill(0.2);
  for (const word of words) {
    let before = EDGE;
    for (let place = 0; place <= word.length; place++) {
      const sign = place < word.length ? word.charCodeAt(place) - CODE_OF_A : EDGE;
      pairs[before * SIGNS + sign] = (pairs[before * SIGNS + sign] ?? 0) + 1;
      before = sign;
    }
  }
  for (let before = 0; before < SIGNS; before++) {
    const row = pairs.subarray(before * SIGNS, (before + 1) * SIGNS);
    const total = row.reduce((sum, count) => sum + count);
    row.set(row.map((count) => count / total));
  }
  return pairs;
}

/** For each square in turn, the odds of reaching each letter there from the word's start, or from its end. */
function sweep(allowed: readonly string[], sense: SpellingSense, from: 'start' | 'end'): number[][] {
  const [fromStride, toStride] = from === 'start' ? [SIGNS, 1] : [1, SIGNS];
  let reached = [...Array<number>(EDGE).fill(0), 1];
  return allowed.map((letters) => {
    const arriving = Array<number>(SIGNS).fill(0);
    for (let sign = 0; sign < SIGNS; sign++) {
      const share = reached[sign] ?? 0;
      for (let place = 0; share > 0 && place < letters.length; place++) {
        const to = letters.charCodeAt(place) - CODE_OF_A;
        arriving[to] = (arriving[to] ?? 0) + share * (sense[sign * fromStride + to * toStride] ?? 0);
      }
    }
    reached = arriving;
    return arriving;
  });
}

/** That the word is one never met, but spelt as words are. This is the forward-backward algorithm, over pairs of letters. */
export function soundOut({ shown, allowed }: Clues, sense: SpellingSense, weight: number): Theory {
  const follows = (before: number, after: number): number => sense[before * SIGNS + after] ?? 0;
  const fromStart = sweep(allowed, sense, 'start');
  const fromEnd = sweep(allowed.toReversed(), sense, 'end').reverse();
  const onward = (square: number, sign: number): number =>
    fromEnd[square + 1]?.reduce((sum, share, next) => sum + share * follows(sign, next), 0) ??
    follows(sign, EDGE);
  const whole = onward(-1, EDGE);

  function oddsAt(square: number, letter: string): number {
    const sign = letter.charCodeAt(0) - CODE_OF_A;
    return (at(at(fromStart, square), sign) * onward(square, sign)) / whole;
  }
  return {
    weight: weight * whole,
    need: (letter) =>
      [...shown]
        .flatMap((sign, square) => (sign === BLANK ? oddsAt(square, letter) : []))
        .reduce((need, odds) => together(need, [1 - odds, odds]), NOT_NEEDED),
  };
}
