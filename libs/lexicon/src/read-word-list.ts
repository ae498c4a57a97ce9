import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { spell } from './spelling';
import { wordListOf, type WordList } from './word-list';

/** In characters. The largest tournament lists, of some 650,000 words, are under half of this. */
export const LARGEST_WORD_LIST = 20_000_000;

const LONGEST_QUOTATION = 40;

function quote(line: string): string {
  return JSON.stringify(line.length > LONGEST_QUOTATION ? `${line.slice(0, LONGEST_QUOTATION)}…` : line);
}

/** Reads a user's list of one word a line, in any case and order, with or without accents. */
export function readWordList(file: string): Checked<WordList> {
  if (file.length > LARGEST_WORD_LIST) {
    const limit = LARGEST_WORD_LIST.toLocaleString('en-GB');
    return refuse('word-list-too-large', `A word list may have at most ${limit} characters.`);
  }
  if (file.includes('\uFFFD'))
    return refuse('word-list-not-text', 'The word list is not UTF-8 text. Save it as UTF-8, and try again.');

  const words: string[] = [];
  for (const [index, line] of file.split(/\r\n?|\n/).entries()) {
    const entry = line.trim();
    if (entry === '') continue;
    const word = spell(entry);
    if (word === null) {
      const advice = 'Give one word a line, made of letters alone.';
      return refuse('not-a-word', `Line ${index + 1}, ${quote(entry)}, is not a word. ${advice}`);
    }
    words.push(word);
  }
  return valid(wordListOf(words));
}
