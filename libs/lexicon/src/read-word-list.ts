import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { spell } from './spelling';
import { wordListOf, type WordList } from './word-list';

/** In characters. The largest tournament lists, of some 650,000 words, are under half of this. */
export const LARGEST_WORD_LIST = 20_000_000;

const LONGEST_QUOTATION = 40;
const MOST_EXAMPLES = 20;

/** Soft hyphens, direction marks and the like, which come along when words are copied from a page. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** What a spreadsheet puts round the one cell of a row, or after it. */
const CELL = /^"?\s*(.*?)"?[\s,;]*$/su;
const LONGEST_LINE = 200;

/** Why a line is not a word. The first that fits is given. */
const FLAWS: readonly (readonly [RegExp, string])[] = [
  [/\p{Number}/u, 'has a digit'],
  [/\s/, 'has more than one word'],
  [/\p{Dash}/u, 'has a hyphen'],
  [/['’ʼ]/, 'has an apostrophe'],
  [/[^\p{Letter}\p{Mark}]/u, 'has a sign that is not a letter'],
];

/** The lines that were left out for one reason. */
export interface LeftOut {
  /** Follows "It", as in "has a digit". */
  readonly reason: string;
  readonly count: number;
  /** The first few, with a long one cut short. */
  readonly examples: readonly { readonly line: number; readonly text: string }[];
}

export interface SiftedList {
  readonly list: WordList;
  readonly size: number;
  /** Lines that spell the same as an earlier one. */
  readonly repeats: number;
  /** In the order in which each reason first arose. */
  readonly leftOut: readonly LeftOut[];
}

/** Why `spell` makes nothing of this text, in words that follow "It". */
export function flawIn(text: string): string {
  return FLAWS.find(([sign]) => sign.test(text))?.[1] ?? 'has a letter with no form in A to Z';
}

/** Reads a user's list of one word a line, in any case and order, and sets aside what dice cannot spell. */
export function siftWordList(file: string): Checked<SiftedList> {
  if (file.length > LARGEST_WORD_LIST) {
    const limit = LARGEST_WORD_LIST.toLocaleString('en-GB');
    return refuse('word-list-too-large', `A word list may have at most ${limit} characters.`);
  }
  if (file.includes('\uFFFD'))
    return refuse('word-list-not-text', 'The word list is not UTF-8 text. Save it as UTF-8, and try again.');

  const words: string[] = [];
  const leftOut = new Map<string, { count: number; examples: LeftOut['examples'][number][] }>();
  function leaveOut(line: number, text: string, reason: string): void {
    const group = leftOut.get(reason) ?? { count: 0, examples: [] };
    leftOut.set(reason, group);
    if (++group.count > MOST_EXAMPLES) return;
    const short = text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text;
    group.examples.push({ line, text: short });
  }

  for (const [index, line] of file.split(/\r\n?|\n/).entries()) {
    const trimmed = line.replace(INVISIBLE, '').trim();
    if (trimmed.length > LONGEST_LINE) {
      leaveOut(index + 1, trimmed, 'is too long to be a word');
      continue;
    }
    const entry = trimmed.replace(CELL, '$1');
    const word = spell(entry);
    if (word !== null) words.push(word);
    else if (entry !== '') leaveOut(index + 1, entry, flawIn(entry));
  }
  const list = wordListOf(words);
  const size = list.words().length;
  const groups = [...leftOut].map(([reason, group]) => ({ reason, ...group }));
  return valid({ list, size, repeats: words.length - size, leftOut: groups });
}

/** The same where there is nobody to ask, so that a line which is not a word is a mistake. */
export function readWordList(file: string): Checked<WordList> {
  const sifted = siftWordList(file);
  if (!sifted.ok) return sifted;
  const [group] = sifted.value.leftOut;
  const first = group?.examples[0];
  if (!first) return valid(sifted.value.list);
  return refuse(
    'not-a-word',
    `Line ${first.line}, ${JSON.stringify(first.text)}, ${group.reason}. Give one word a line, made of letters alone.`,
  );
}
