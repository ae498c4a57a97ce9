import type { Problem } from './problem';
import { placeInAlphabet } from './spellable';

/** In half letters: what needing a wild counts against a word, and holding the roll's dearest letter for it. */
const A_WILD = 3;
const THE_DEAREST = 3;

/** For a search that cannot try every word: short ones, that need no wild and have a dear letter, come first. */
export function handiestFirst({ faces, rules }: Problem, words: readonly string[]): string[] {
  const dearest = Math.max(1, faces[0]?.value ?? 0);
  const merits: (number | undefined)[] = [];
  for (const { letter, wild, value } of faces)
    if (!wild) merits[placeInAlphabet(letter)] = Math.round((THE_DEAREST * value) / dearest);

  const byCost: string[][] = [];
  for (const word of words) {
    if (word.length < rules.shortestWord) continue;
    let cost = 2 * word.length;
    let merit = 0;
    for (let place = 0; place < word.length; place++) {
      const rolled = merits[placeInAlphabet(word, place)];
      if (rolled === undefined) cost += A_WILD;
      else merit = Math.max(merit, rolled);
    }
    (byCost[cost - merit] ??= []).push(word);
  }
  return byCost.flat();
}
