import { wordListFromText, type WordList } from '@spellkeeper/lexicon';

/** What gives the reader a right to a list. The house's own lists need none. */
type Source = { readonly game: string } | { readonly dictionary: string };

export function wordListPath(hash: string, source: Source | null): string {
  const path = `/api/word-lists/${encodeURIComponent(hash)}`;
  return source ? `${path}?${new URLSearchParams(source)}` : path;
}

/** Rejects if the server cannot be reached, or does not give out that list. */
export async function fetchWordList(hash: string, game: string | null): Promise<WordList> {
  const response = await fetch(wordListPath(hash, game === null ? null : { game }));
  if (!response.ok) throw new Error(`The server does not have the word list ${hash}.`);
  return wordListFromText(await response.text());
}
