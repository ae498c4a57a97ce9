import type { WordList } from '@spellkeeper/lexicon';
import { commonWords } from '@spellkeeper/lexicon/bundled';

/** How many words a bot knows. */
export interface Learning {
  readonly english: Parameters<typeof commonWords>[0];
  /** Its share of a list that is not general English, where nothing says which words are common. */
  readonly otherwise: number;
}

const generalEnglish = new WeakMap<WordList, boolean>();

/** A list in another language, or on one subject, lacks most of the commonest English words. */
function isGeneralEnglish(list: WordList): boolean {
  let known = generalEnglish.get(list);
  if (known === undefined) {
    const commonest = commonWords(10).words();
    known = commonest.filter((word) => list.has(word)).length > commonest.length / 2;
    generalEnglish.set(list, known);
  }
  return known;
}

/** From 0 to 1, and always the same for a word, so that each level knows all that the one below does. */
function obscurity(word: string): number {
  let mixed = 0;
  for (const letter of word) mixed = Math.imul(mixed + letter.charCodeAt(0), 0x9e3779b1) >>> 0;
  return mixed / 2 ** 32;
}

/** Whether a bot would think of a word, in a game with this dictionary. */
export function knowledgeOf(
  { english, otherwise }: Learning,
  dictionary: WordList,
): (word: string) => boolean {
  const common = commonWords(english);
  const share = isGeneralEnglish(dictionary) ? 0 : otherwise;
  return (word) => common.has(word) || obscurity(word) < share;
}
