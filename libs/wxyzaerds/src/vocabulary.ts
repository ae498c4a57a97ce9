import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { WordLists } from '@spellkeeper/game';
import { wordListOf, type WordList } from '@spellkeeper/lexicon';
import { COBRA_WORDS } from './cobra';
import { KEY_WORD } from './dice';
import type { Claim, WordKind } from './moves';

/** `rulebook` is for the Cobra Words, WXYZAERDS and WXYZAERD, `claim` for a word accepted in this game, and `ruling` for one that an official decided. */
export const WORD_SOURCES = [
  'dictionary',
  'wizardWords',
  'addedWords',
  'rulebook',
  'claim',
  'ruling',
] as const;

export type WordSource = (typeof WORD_SOURCES)[number];

export interface KnownWord {
  /** Only a ruling leaves an invalid word in a layout. */
  readonly kind: WordKind | 'invalid';
  /** The list that makes it count. */
  readonly list: WordSource;
}

export type Vocabulary = (word: string) => KnownWord | null;

export const PERMANENT_WIZARD_WORDS: readonly string[] = [KEY_WORD, 'WXYZAERD'];

const NO_WORDS = wordListOf([]);

/** Every game pins the first two. `addedWords` are the ordinary words of a club's or league's Dictionary, if it has any. */
export function pinnedLists({
  dictionary,
  wizardWords,
  addedWords = NO_WORDS,
}: WordLists): Record<'dictionary' | 'wizardWords' | 'addedWords', WordList> {
  if (!dictionary || !wizardWords) throw new Error('Wxyzaerds needs the lists dictionary and wizardWords.');
  return { dictionary, wizardWords, addedWords };
}

export function vocabularyOf(wordLists: WordLists, accepted: readonly Claim[] = []): Vocabulary {
  const { dictionary, wizardWords, addedWords } = pinnedLists(wordLists);
  return (word) => {
    if (COBRA_WORDS.includes(word)) return { kind: 'word', list: 'rulebook' };
    if (PERMANENT_WIZARD_WORDS.includes(word)) return { kind: 'wizard-word', list: 'rulebook' };
    if (wizardWords.has(word)) return { kind: 'wizard-word', list: 'wizardWords' };
    const claim = accepted.findLast((claimed) => claimed.word === word);
    if (claim) return { kind: claim.as, list: 'claim' };
    if (dictionary.has(word)) return { kind: 'word', list: 'dictionary' };
    return addedWords.has(word) ? { kind: 'word', list: 'addedWords' } : null;
  };
}

/** Every Wizard Word list passes this before a game may pin it. */
export function checkWizardWords(list: WordList): Checked<WordList> {
  const cobraWord = COBRA_WORDS.find((word) => list.has(word));
  if (cobraWord === undefined) return valid(list);
  return refuse('cobra-word-in-list', `${cobraWord} is a Cobra Word, so a Wizard Word list may not hold it.`);
}
