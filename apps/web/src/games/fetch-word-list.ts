import { wordListFromText, type WordList } from '@spellkeeper/lexicon';

export function wordListPath(hash: string): string {
  return `/api/word-lists/${hash}`;
}

/** Rejects if the server cannot be reached, or does not give out that list. */
export async function fetchWordList(hash: string): Promise<WordList> {
  const response = await fetch(wordListPath(encodeURIComponent(hash)));
  if (!response.ok) throw new Error(`The server does not have the word list ${hash}.`);
  return wordListFromText(await response.text());
}
