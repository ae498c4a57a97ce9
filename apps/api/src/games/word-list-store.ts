import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import type { WordLists } from '@spellkeeper/game';
import { wordListFromText, type WordList } from '@spellkeeper/lexicon';
import { LRUCache } from 'lru-cache';

type Pins = Readonly<Record<string, string>>;

interface Kept {
  readonly list: WordList;
  /** Whether anyone may read it. */
  readonly open: boolean;
}

/** Keeps every list that a game has pinned, under its hash. */
@Injectable()
export class WordListStore {
  /** Holds only lists that are known to be stored. */
  private readonly kept = new LRUCache<string, Kept>({
    maxSize: 100_000_000,
    sizeCalculation: ({ list }) => list.text.length + 1,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => {
      const row = await this.database.prisma.wordList.findUnique({ where: { id } });
      return row ? { list: wordListFromText(row.text), open: row.open } : undefined;
    },
  });

  constructor(private readonly database: Database) {}

  async findOpen(hash: string): Promise<WordList | null> {
    const kept = /^[0-9a-f]{64}$/.test(hash) ? await this.kept.fetch(hash) : undefined;
    return kept?.open ? kept.list : null;
  }

  /** Stores the lists if need be, and gives the hashes for a game to pin. Only those named in `openLists` are served. */
  async pin(lists: WordLists, openLists: readonly string[]): Promise<Pins> {
    for (const [name, list] of Object.entries(lists)) {
      const open = openLists.includes(name);
      const kept = await this.kept.fetch(list.hash);
      if (kept && (kept.open || !open)) continue;
      const row = await this.database.prisma.wordList.upsert({
        where: { id: list.hash },
        create: { id: list.hash, text: list.text, open },
        update: open ? { open } : { text: list.text },
        select: { open: true },
      });
      this.kept.set(list.hash, { list, open: row.open });
    }
    return Object.fromEntries(Object.entries(lists).map(([name, { hash }]) => [name, hash]));
  }

  async pinned(pins: Pins): Promise<WordLists> {
    const lists: Record<string, WordList> = {};
    for (const [name, hash] of Object.entries(pins)) {
      lists[name] = (this.kept.get(hash) ?? (await this.kept.forceFetch(hash))).list;
    }
    return lists;
  }
}
