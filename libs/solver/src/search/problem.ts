import type { WordLists } from '@spellkeeper/game';
import { wordListOf } from '@spellkeeper/lexicon';
import {
  COBRA_WORDS,
  PERMANENT_WIZARD_WORDS,
  pinnedLists,
  vocabularyOf,
  type ScoringRules,
  type ShownDice,
  type Table,
} from '@spellkeeper/wxyzaerds';
import { facesOf, type Face } from './faces';
import { spellable, STRETCHES } from './spellable';

export const RULEBOOK_WORDS = wordListOf([...COBRA_WORDS, ...PERMANENT_WIZARD_WORDS]);

/** A roll to lay out, with all that its score depends on. */
export interface Problem {
  readonly table: Table;
  readonly roll: ShownDice;
  readonly wordLists: WordLists;
  readonly faces: readonly Face[];
  readonly rules: ScoringRules;
  /** Words to go without, though the rules allow them. */
  readonly shuns?: (word: string) => boolean;
}

export function problemOf(table: Table, roll: ShownDice, wordLists: WordLists): Problem {
  const vocabulary = vocabularyOf(wordLists, table.acceptedWords);
  const rules = { vocabulary, shortestWord: table.options.shortestWord, cobra: roll.cobra };
  return { table, roll, wordLists, faces: facesOf(roll.dice), rules };
}

/** The texts that the dice can spell and that the rules might take as a run. A text may be in both. */
export interface Spellings {
  /** From the dictionary, shortest first. */
  readonly ordinary: readonly string[];
  /** From every other source of `vocabularyOf`, and the AlphaBetas. */
  readonly special: readonly string[];
}

export function spellingsOf(
  { table, roll, wordLists, faces }: Problem,
  longest = roll.dice.length,
): Spellings {
  const { dictionary, ...smallLists } = pinnedLists(wordLists);
  const lists = [RULEBOOK_WORDS, ...Object.values(smallLists), STRETCHES];
  if (table.acceptedWords.length > 0) lists.push(wordListOf(table.acceptedWords.map(({ word }) => word)));
  return {
    ordinary: spellable(dictionary, faces, longest),
    special: lists.flatMap((list) => spellable(list, faces, roll.dice.length)),
  };
}
