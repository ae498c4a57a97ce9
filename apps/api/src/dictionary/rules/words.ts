import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { flawIn, spell } from '@spellkeeper/lexicon';
import { quoted, tidy } from '@spellkeeper/sheets';
import {
  ALL_DICE,
  COBRA_WORDS,
  PERMANENT_WIZARD_WORDS,
  starterWizardWords,
  type WordKind,
} from '@spellkeeper/wxyzaerds';
import { checkProse } from '../../ledger/check-prose';
import type { Contents } from './contents';

export const MOST_WORDS = 5_000;
const LONGEST_DEFINITION = 500;

export const TOO_MANY_WORDS = refuse(
  'too-many-words',
  'A Dictionary holds at most 5,000 words of its own. A whole language goes in as its base dictionary.',
);

export const KIND_NAMES: Record<WordKind, string> = {
  word: 'an ordinary word',
  'wizard-word': 'a Wizard Word',
};

/** The Wizard Words that every Dictionary has. */
export const STARTER_WORDS: ReadonlySet<string> = new Set([
  ...starterWizardWords.words(),
  ...PERMANENT_WIZARD_WORDS,
]);

/** What the Dictionary makes of a word, leaving its base aside. */
export function kindIn({ entries }: Contents, word: string): WordKind | null {
  return STARTER_WORDS.has(word) ? 'wizard-word' : (entries.get(word)?.as ?? null);
}

/** A word as dice spell it, if a Dictionary may hold it. */
export function checkWord(typed: string): Checked<string> {
  const text = tidy(typed);
  if (text === '') return refuse('word-missing', 'A word is needed.');
  const word = spell(text);
  if (word === null) return refuse('not-a-word', `${quoted(text)} ${flawIn(text)}, so dice cannot spell it.`);
  if (word.length < 2 || word.length > ALL_DICE.length)
    return refuse('word-length', `${quoted(text)} cannot be laid: a word has from 2 to 18 letters.`);
  if (COBRA_WORDS.includes(word))
    return refuse('cobra-word', `${word} is a Cobra Word, so no Dictionary may hold it.`);
  return valid(word);
}

/** On one line, as a spreadsheet's cell is read, so that an export imports unchanged. Null if there is none. */
export function checkDefinition(typed: string | null | undefined): Checked<string | null> {
  const text = tidy(typed ?? '');
  if (text === '') return valid(null);
  if ([...text].length > LONGEST_DEFINITION)
    return refuse('text-too-long', `A definition can be at most ${LONGEST_DEFINITION} characters long.`);
  return checkProse(text, 'A definition');
}
