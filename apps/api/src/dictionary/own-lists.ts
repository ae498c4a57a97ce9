import type { WordLists } from '@spellkeeper/game';
import type { Transaction } from '@spellkeeper/ledger';
import { wordListOf } from '@spellkeeper/lexicon';
import { starterWizardWords, type WordKind } from '@spellkeeper/wxyzaerds';
import type { WordListStore } from '../games/word-list-store';
import { contentsOf, type Contents } from './rules/contents';
import { dictionaryStream } from './rules/events';

/** A club's or league's Dictionary, by its owner's id. With no version, it is as it stands. */
export interface DictionaryChoice {
  readonly id: string;
  readonly version?: number;
}

export interface OwnLists {
  readonly dictionary: Required<DictionaryChoice>;
  /** Only those that differ from the usual ones. */
  readonly lists: WordLists;
}

function listsOfWords({ entries }: Contents): WordLists {
  const own = (kind: WordKind): string[] =>
    [...entries.values()].flatMap(({ word, as }) => (as === kind ? word : []));
  const [wizard, ordinary] = [own('wizard-word'), own('word')];
  return {
    ...(wizard.length > 0 && { wizardWords: wordListOf([...starterWizardWords.words(), ...wizard]) }),
    ...(ordinary.length > 0 && { addedWords: wordListOf(ordinary) }),
  };
}

// A round's boards are created together, and all pin the same.
const made = new WeakMap<Contents, WordLists>();

/** What a new game pins of a Dictionary. */
export async function readOwnLists(
  transaction: Transaction,
  store: WordListStore,
  { id, version }: DictionaryChoice,
): Promise<OwnLists> {
  const contents = contentsOf(version === 0 ? [] : await transaction.read(dictionaryStream, id), version);
  const lists = made.get(contents) ?? listsOfWords(contents);
  made.set(contents, lists);
  return {
    dictionary: { id, version: contents.version },
    lists: contents.base ? { dictionary: await store.load(contents.base.hash), ...lists } : lists,
  };
}
