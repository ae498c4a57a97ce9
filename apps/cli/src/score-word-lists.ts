import { valid, type Checked } from '@spellkeeper/decider';
import type { WordLists } from '@spellkeeper/game';
import { LARGEST_WORD_LIST, readWordList, type WordList } from '@spellkeeper/lexicon';
import { checkWizardWords, starterWizardWords } from '@spellkeeper/wxyzaerds';
import { Mistake } from './mistake';
import { note } from './output';
import { readTextFile } from './text-file';

export interface WordListOptions {
  readonly words?: string;
  readonly wizardWords?: string;
}

export async function readList(
  path: string,
  check: (list: WordList) => Checked<WordList> = valid,
): Promise<WordList> {
  const read = readWordList(await readTextFile(path, LARGEST_WORD_LIST));
  const list = read.ok ? check(read.value) : read;
  if (!list.ok) throw new Mistake(`${path}: ${list.refusal.message}`);
  if (list.value.text === '') note(`${path} has no words in it.`);
  return list.value;
}

export async function bundledDictionary(): Promise<WordList> {
  const { englishDictionary } = await import('@spellkeeper/lexicon/bundled');
  return englishDictionary();
}

/** The user's lists where they gave any, and otherwise the bundled ones. */
export async function loadWordLists({ words, wizardWords }: WordListOptions): Promise<WordLists> {
  return {
    dictionary: await (words === undefined ? bundledDictionary() : readList(words)),
    wizardWords:
      wizardWords === undefined ? starterWizardWords : await readList(wizardWords, checkWizardWords),
  };
}
