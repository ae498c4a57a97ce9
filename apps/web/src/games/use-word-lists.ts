import type { WordLists } from '@spellkeeper/game';
import { useEffect, useState } from 'react';
import { fetchWordList } from './fetch-word-list';

const RETRY_MS = 3000;

async function fetchLists(hashes: Readonly<Record<string, string>>, game: string | null): Promise<WordLists> {
  const lists = Object.entries(hashes).map(
    async ([name, hash]) => [name, await fetchWordList(hash, game)] as const,
  );
  return Object.fromEntries(await Promise.all(lists));
}

/** A game's pinned lists, or with no game the house's, for the score preview. Null until they come, and always if `hashes` is. */
export function useWordLists(
  hashes: Readonly<Record<string, string>> | null,
  game: string | null,
): WordLists | null {
  const [lists, setLists] = useState<WordLists | null>(null);

  useEffect(() => {
    let wanted = true;
    function load(): void {
      if (wanted && hashes) fetchLists(hashes, game).then(setLists, () => setTimeout(load, RETRY_MS));
    }
    load();
    return () => {
      wanted = false;
    };
  }, [hashes, game]);

  return lists;
}
