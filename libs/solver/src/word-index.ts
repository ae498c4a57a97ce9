import type { WordList } from '@spellkeeper/lexicon';
import { ALL_DICE, ALPHABET, STANDARD_VALUES, valueIn, WILD } from '@spellkeeper/wxyzaerds';
import { placeInAlphabet } from './search/spellable';

/** The words that one size of pool has room for, dearest first, each with a bit for every letter in it. */
interface Shelf {
  readonly words: readonly string[];
  readonly letters: Int32Array;
}

export interface WordIndex {
  /** Up to `most` words that the faces can spell, dearest first by the standard values. */
  spellable(faces: readonly string[], most: number): string[];
}

function letterBits(word: string): number {
  let bits = 0;
  for (let place = 0; place < word.length; place++) bits |= 1 << placeInAlphabet(word, place);
  return bits;
}

function dearestFirst(words: readonly string[]): string[] {
  const byWorth: string[][] = [];
  for (const word of words) {
    let worth = word.length;
    for (const letter of word) worth += valueIn(STANDARD_VALUES, letter);
    (byWorth[worth] ??= []).push(word);
  }
  return byWorth.reverse().flat();
}

function fits(word: string, counts: Int8Array, wilds: number, used: Int8Array): boolean {
  used.fill(0);
  let short = 0;
  for (let place = 0; place < word.length; place++) {
    const letter = placeInAlphabet(word, place);
    const needed = (used[letter] ?? 0) + 1;
    used[letter] = needed;
    if (needed > (counts[letter] ?? 0) && ++short > wilds) return false;
  }
  return true;
}

function search({ words, letters }: Shelf, faces: readonly string[], most: number): string[] {
  const showing = faces.filter((face) => face !== WILD).join('');
  const wilds = faces.length - showing.length;
  const absent = ~letterBits(showing);
  const counts = Int8Array.from(ALPHABET, (letter) => showing.split(letter).length - 1);
  const used = new Int8Array(ALPHABET.length);

  const found: string[] = [];
  for (let place = 0; place < letters.length; place++) {
    // Each wild makes up for one absent letter. Few words pass this, and only those have their letters counted.
    let lacking = (letters[place] ?? 0) & absent;
    if (wilds > 0) lacking &= lacking - 1;
    if (wilds > 1) lacking &= lacking - 1;
    if (lacking !== 0) continue;
    const word = words[place] ?? '';
    if (fits(word, counts, wilds, used) && found.push(word) === most) break;
  }
  return found;
}

function buildIndex(list: WordList): WordIndex {
  const ranked = dearestFirst(list.words().filter((word) => word.length <= ALL_DICE.length));
  const shelves: Shelf[] = [];

  function shelfFor(size: number): Shelf {
    const words = ranked.filter((word) => word.length <= size);
    return { words, letters: Int32Array.from(words, letterBits) };
  }

  return {
    spellable: (faces, most) => search((shelves[faces.length] ??= shelfFor(faces.length)), faces, most),
  };
}

const indexes = new WeakMap<WordList, WordIndex>();

/** Built once for each list, and dropped with it. */
export function indexOf(list: WordList): WordIndex {
  const index = indexes.get(list) ?? buildIndex(list);
  indexes.set(list, index);
  return index;
}
