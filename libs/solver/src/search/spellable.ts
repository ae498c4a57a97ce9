import { wordListOf, type WordList } from '@spellkeeper/lexicon';
import { ALL_DICE, ALPHABET } from '@spellkeeper/wxyzaerds';
import type { Face } from './faces';

const CODE_OF_A = 65;

/** A list's words of one length: where each begins in the list's text, and a bit for every letter in it. */
interface Shelf {
  readonly starts: Int32Array;
  readonly letters: Int32Array;
}

export function placeInAlphabet(text: string, place = 0): number {
  return text.charCodeAt(place) - CODE_OF_A;
}

function shelve({ text }: WordList): Shelf[] {
  const byLength = Array.from({ length: ALL_DICE.length + 1 }, () => ({
    starts: new Array<number>(),
    letters: new Array<number>(),
  }));
  for (let start = 0, end = 0; start < text.length; start = ++end) {
    let letters = 0;
    for (; end < text.length && text[end] !== '\n'; end++) letters |= 1 << placeInAlphabet(text, end);
    byLength[end - start]?.starts.push(start);
    byLength[end - start]?.letters.push(letters);
  }
  return byLength.map(({ starts, letters }) => ({
    starts: Int32Array.from(starts),
    letters: Int32Array.from(letters),
  }));
}

const shelved = new WeakMap<WordList, Shelf[]>();

/** Built once for each list, and dropped with it. */
function shelvesOf(list: WordList): Shelf[] {
  const shelves = shelved.get(list) ?? shelve(list);
  shelved.set(list, shelves);
  return shelves;
}

/** Every word of the list that the dice can spell, up to a length, shortest first. */
export function spellable(list: WordList, faces: readonly Face[], longest: number): string[] {
  const counts = new Int8Array(ALPHABET.length);
  let absent = -1;
  let wilds = 0;
  for (const { letter, wild, count } of faces) {
    if (wild) wilds = count;
    else {
      counts[placeInAlphabet(letter)] = count;
      absent &= ~(1 << placeInAlphabet(letter));
    }
  }

  const { text } = list;
  const spare = new Int8Array(counts.length);
  function fits(start: number, length: number): boolean {
    for (let place = start; place < start + length; place++) {
      const letter = placeInAlphabet(text, place);
      spare[letter] = counts[letter] ?? 0;
    }
    let short = 0;
    for (let place = start; place < start + length && short <= wilds; place++) {
      const letter = placeInAlphabet(text, place);
      const left = spare[letter] ?? 0;
      if (left === 0) short++;
      else spare[letter] = left - 1;
    }
    return short <= wilds;
  }

  const found: string[] = [];
  for (const [length, { starts, letters }] of shelvesOf(list)
    .slice(0, longest + 1)
    .entries()) {
    for (let word = 0; word < letters.length; word++) {
      // Each of the two wilds that there can be makes up for one absent letter. Few words pass this, and only those have their letters counted.
      let lacking = (letters[word] ?? 0) & absent;
      if (wilds > 0) lacking &= lacking - 1;
      if (wilds > 1) lacking &= lacking - 1;
      if (lacking !== 0) continue;
      const start = starts[word] ?? 0;
      if (fits(start, length)) found.push(text.slice(start, start + length));
    }
  }
  return found;
}

/** Every stretch of the alphabet. The rules say which of them are AlphaBetas. */
export const STRETCHES = wordListOf(
  [...ALPHABET].flatMap((_, from) =>
    [...ALPHABET.slice(from)].map((_, more) => ALPHABET.slice(from, from + more + 1)),
  ),
);
