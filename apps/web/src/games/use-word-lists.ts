import type { WordLists } from '@spellkeeper/game';
import { wordListFromText } from '@spellkeeper/lexicon';
import { useEffect, useState } from 'react';
import { WordListDocument } from '../graphql/generated/graphql';
import { requestCacheable } from '../graphql/request';

const RETRY_MS = 3000;

async function fetchLists(hashes: Readonly<Record<string, string>>): Promise<WordLists> {
  const lists = Object.entries(hashes).map(async ([name, hash]) => {
    const { wordList } = await requestCacheable(WordListDocument, { hash });
    if (!wordList) throw new Error(`The server does not have the list ${name}.`);
    return [name, wordListFromText(wordList.text)] as const;
  });
  return Object.fromEntries(await Promise.all(lists));
}

/** A game's pinned lists, for the score preview. Null until they come, and always if `hashes` is. */
export function useWordLists(hashes: Readonly<Record<string, string>> | null): WordLists | null {
  const [lists, setLists] = useState<WordLists | null>(null);

  useEffect(() => {
    let wanted = true;
    function load(): void {
      if (wanted && hashes) fetchLists(hashes).then(setLists, () => setTimeout(load, RETRY_MS));
    }
    load();
    return () => {
      wanted = false;
    };
  }, [hashes]);

  return lists;
}
