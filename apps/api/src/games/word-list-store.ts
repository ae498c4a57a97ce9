import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import type { WordLists } from '@spellkeeper/game';
import { wordListFromText, type WordList } from '@spellkeeper/lexicon';
import { LRUCache } from 'lru-cache';

type Pins = Readonly<Record<string, string>>;

/** Keeps every list that a game has pinned, under its hash. */
@Injectable()
export class WordListStore {
  /** Holds only lists that are known to be stored. */
  private readonly lists = new LRUCache<string, WordList>({
    maxSize: 100_000_000,
    sizeCalculation: ({ text }) => text.length + 1,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const row = await this.database.prisma.wordList.findUnique({ where: { id } });
      return row ? wordListFromText(row.text) : undefined;
    },
  });

  constructor(private readonly database: Database) {}

  async find(hash: string): Promise<WordList | null> {
    return /^[0-9a-f]{64}$/.test(hash) ? ((await this.lists.fetch(hash)) ?? null) : null;
  }

  /** Stores the lists if need be, and gives the hashes for a game to pin. */
  async pin(lists: WordLists): Promise<Pins> {
    for (const list of Object.values(lists)) {
      if (await this.find(list.hash)) continue;
      await this.database.prisma.wordList.createMany({
        data: { id: list.hash, text: list.text },
        skipDuplicates: true,
      });
      this.lists.set(list.hash, list);
    }
    return Object.fromEntries(Object.entries(lists).map(([name, { hash }]) => [name, hash]));
  }

  async pinned(pins: Pins): Promise<WordLists> {
    const lists: Record<string, WordList> = {};
    for (const [name, hash] of Object.entries(pins))
      lists[name] = this.lists.get(hash) ?? (await this.lists.forceFetch(hash));
    return lists;
  }
}
