import { refuse, valid, type Checked } from '@spellkeeper/decider';
import type { WordLists } from '@spellkeeper/game';
import type { WordList } from '@spellkeeper/lexicon';
import { COBRA_WORDS } from './cobra';
import { KEY_WORD } from './dice';
import type { Claim, WordKind } from './moves';

/** `rulebook` is for the Cobra Words, WXYZAERDS and WXYZAERD, `claim` for a word accepted in this game, and `ruling` for one that an official decided. */
export const WORD_SOURCES = ['dictionary', 'wizardWords', 'rulebook', 'claim', 'ruling'] as const;

export type WordSource = (typeof WORD_SOURCES)[number];

export interface KnownWord {
  /** Only a ruling leaves an invalid word in a layout. */
  readonly kind: WordKind | 'invalid';
  /** The list that makes it count. */
  readonly list: WordSource;
}

export type Vocabulary = (word: string) => KnownWord | null;

export const PERMANENT_WIZARD_WORDS: readonly string[] = [KEY_WORD, 'WXYZAERD'];

/** The two lists that every game pins. */
export function pinnedLists({ dictionary, wizardWords }: WordLists): {
  dictionary: WordList;
  wizardWords: WordList;
} {
  if (!dictionary || !wizardWords) throw new Error('Wxyzaerds needs the lists dictionary and wizardWords.');
  return { dictionary, wizardWords };
}

export function vocabularyOf(wordLists: WordLists, accepted: readonly Claim[] = []): Vocabulary {
  const { dictionary, wizardWords } = pinnedLists(wordLists);
  return (word) => {
    if (COBRA_WORDS.includes(word)) return { kind: 'word', list: 'rulebook' };
    if (PERMANENT_WIZARD_WORDS.includes(word)) return { kind: 'wizard-word', list: 'rulebook' };
    if (wizardWords.has(word)) return { kind: 'wizard-word', list: 'wizardWords' };
    const claim = accepted.findLast((claimed) => claimed.word === word);
    if (claim) return { kind: claim.as, list: 'claim' };
    return dictionary.has(word) ? { kind: 'word', list: 'dictionary' } : null;
  };
}

/** Every Wizard Word list passes this before a game may pin it. */
export function checkWizardWords(list: WordList): Checked<WordList> {
  const cobraWord = COBRA_WORDS.find((word) => list.has(word));
  if (cobraWord === undefined) return valid(list);
  return refuse('cobra-word-in-list', `${cobraWord} is a Cobra Word, so a Wizard Word list may not hold it.`);
}
