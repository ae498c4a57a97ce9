import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import type { WordLists } from '@spellkeeper/game';
import { wordListFromText, type WordList } from '@spellkeeper/lexicon';
import { LRUCache } from 'lru-cache';
import { batchOne } from '../graphql/batch';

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
  });
  private readonly load = batchOne(
    (ids) => this.database.prisma.wordList.findMany({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(private readonly database: Database) {}

  async findOpen(hash: string): Promise<WordList | null> {
    const kept = await this.find(hash);
    return kept?.open ? kept.list : null;
  }

  /** Open or not, so this is never for sending out. */
  async findAny(hash: string): Promise<WordList | null> {
    return (await this.find(hash))?.list ?? null;
  }

  /** Stores the lists if need be, and gives the hashes for a game to pin. Only those named in `openLists` are served. */
  async pin(lists: WordLists, openLists: readonly string[]): Promise<Pins> {
    for (const [name, list] of Object.entries(lists)) {
      const open = openLists.includes(name);
      const kept = await this.find(list.hash);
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
      const kept = this.kept.get(hash) ?? (await this.find(hash));
      if (!kept) throw new Error(`The word list ${hash} is missing.`);
      lists[name] = kept.list;
    }
    return lists;
  }

  /** The cache's own `fetch` would not do: it fails whoever is waiting when `pin` sets the same list. */
  private async find(hash: string): Promise<Kept | undefined> {
    const row = this.kept.has(hash) ? null : await this.load(hash);
    if (row && !this.kept.has(hash))
      this.kept.set(hash, { list: wordListFromText(row.text), open: row.open });
    return this.kept.get(hash);
  }
}
