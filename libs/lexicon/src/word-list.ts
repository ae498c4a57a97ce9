import { sha256 } from '@spellkeeper/digest';

/** A set of words or other lines, such as puzzles, held as one text so that a game can pin it by its hash. */
export interface WordList {
  /** The canonical text: the lines, sorted, without repeats, with a newline between each two. */
  readonly text: string;
  /** SHA-256 of `text`, in hex. */
  readonly hash: string;
  /** `word` is in capitals. */
  has(word: string): boolean;
  /** Every word in order, in a new array. */
  words(): string[];
}

const NEWLINE = 10;

/** Negative if `word` sorts before the line that begins at `start`, and 0 if it is that line. */
function compareWithLine(word: string, text: string, start: number): number {
  for (let place = 0; ; place++) {
    const listed = start + place < text.length ? text.charCodeAt(start + place) : NEWLINE;
    if (listed === NEWLINE) return word.length - place;
    if (place === word.length) return -1;
    const difference = word.charCodeAt(place) - listed;
    if (difference !== 0) return difference;
  }
}

/** A binary search of the text itself, so a list needs no index and is ready at once. */
function hasLine(text: string, word: string): boolean {
  let low = 0;
  let high = text.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    let start = middle;
    while (start > low && text.charCodeAt(start - 1) !== NEWLINE) start--;
    const order = compareWithLine(word, text, start);
    if (order === 0) return true;
    if (order < 0) high = start;
    else low = text.indexOf('\n', middle) + 1 || text.length;
  }
  return false;
}

/** For a text that is already canonical, such as a stored list. A user's file goes through `readWordList`. */
export function wordListFromText(text: string, knownHash?: string): WordList {
  let hash = knownHash;
  return {
    text,
    get hash() {
      return (hash ??= sha256(text));
    },
    has: (word) => hasLine(text, word),
    words: () => (text === '' ? [] : text.split('\n')),
  };
}

/** For lines that are already spelt as the list is to hold them, in any order and with any repeats. */
export function wordListOf(words: readonly string[]): WordList {
  const sorted = words.toSorted();
  return wordListFromText(sorted.filter((word, place) => word !== sorted[place - 1]).join('\n'));
}
