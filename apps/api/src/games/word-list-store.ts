import { subtle } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import type { WordLists } from '@spellkeeper/game';
import { Turnstile } from '@spellkeeper/ledger';
import { wordListFromText, type WordList } from '@spellkeeper/lexicon';
import { LRUCache } from 'lru-cache';

type Pins = Readonly<Record<string, string>>;

/** A list as it is stored and sent: its text in gzip. */
export interface PackedList {
  readonly hash: string;
  readonly packed: Uint8Array;
}

interface Kept {
  readonly list: WordList;
  readonly packed: Uint8Array;
  /** Whether it may ever be sent out. Puzzles may not. */
  readonly open: boolean;
}

/**
 * Keeps every list that a game has pinned, under its hash. A list can be megabytes, so packing, unpacking and hashing
 * are left to Node's own threads, and its bytes go to the driver and not through Prisma, which would make JSON of them.
 */
@Injectable()
export class WordListStore {
  /** Holds only lists that are known to be stored. */
  private readonly kept = new LRUCache<string, Kept>({
    maxSize: 100_000_000,
    sizeCalculation: ({ list, packed }) => list.text.length + packed.length,
  });
  /** After a restart, every game that pinned a list asks for it at once. */
  private readonly loading = new Map<string, Promise<Kept | undefined>>();
  /** A round's games all pin a new list at once. */
  private readonly storing = new Turnstile();

  constructor(private readonly database: Database) {}

  /** For sending out. */
  async findPacked(hash: string): Promise<Uint8Array | null> {
    const kept = await this.find(hash);
    return kept?.open ? kept.packed : null;
  }

  /** Open or not, so this is never for sending out. */
  async findAny(hash: string): Promise<WordList | null> {
    return (await this.find(hash))?.list ?? null;
  }

  /** For a hash that came from the ledger. */
  async load(hash: string): Promise<WordList> {
    const kept = this.kept.get(hash) ?? (await this.find(hash));
    if (!kept) throw new Error(`The word list ${hash} is missing.`);
    return kept.list;
  }

  /** Stores a list that was packed elsewhere, as an open one. */
  async keep(list: PackedList): Promise<void> {
    await this.write(list, true);
    if (this.kept.get(list.hash)?.open === false) this.kept.delete(list.hash);
  }

  /** Stores the lists if need be, and gives the hashes for a game to pin. Only those named in `openLists` are served. */
  async pin(lists: WordLists, openLists: readonly string[]): Promise<Pins> {
    for (const [name, list] of Object.entries(lists))
      await this.storing.pass(list.hash, () => this.store(list, openLists.includes(name)));
    return Object.fromEntries(Object.entries(lists).map(([name, { hash }]) => [name, hash]));
  }

  async pinned(pins: Pins): Promise<WordLists> {
    const lists: Record<string, WordList> = {};
    for (const [name, hash] of Object.entries(pins))
      lists[name] = this.kept.get(hash)?.list ?? (await this.load(hash));
    return lists;
  }

  private async store(list: WordList, open: boolean): Promise<void> {
    const kept = await this.find(list.hash);
    if (kept && (kept.open || !open)) return;
    const packed = await promisify(gzip)(list.text);
    this.kept.set(list.hash, { list, packed, open: await this.write({ hash: list.hash, packed }, open) });
  }

  /** Says whether it is open now. A list that was ever open stays so. */
  private async write({ hash, packed }: PackedList, open: boolean): Promise<boolean> {
    const { rows } = await this.database.pool.query<{ open: boolean }>(
      `INSERT INTO "WordList" (id, packed, open) VALUES ($1, $2, $3)
       ON CONFLICT (id) DO UPDATE SET open = "WordList".open OR $3 RETURNING open`,
      [hash, packed, open],
    );
    return rows.some((row) => row.open);
  }

  /** The cache's own `fetch` would not do: it fails whoever is waiting when `pin` sets the same list. */
  private async find(hash: string): Promise<Kept | undefined> {
    if (this.kept.has(hash)) return this.kept.get(hash);
    const loading = this.loading.get(hash) ?? this.read(hash).finally(() => this.loading.delete(hash));
    this.loading.set(hash, loading);
    const read = await loading;
    if (read && !this.kept.has(hash)) this.kept.set(hash, read);
    return this.kept.get(hash);
  }

  private async read(hash: string): Promise<Kept | undefined> {
    const { rows } = await this.database.pool.query<{ packed: Buffer; open: boolean }>(
      'SELECT packed, open FROM "WordList" WHERE id = $1',
      [hash],
    );
    const [row] = rows;
    if (!row) return undefined;
    const bytes = await promisify(gunzip)(row.packed);
    // Worked out afresh, so that an audit can tell a list that has been changed.
    const actual = Buffer.from(await subtle.digest('SHA-256', bytes)).toString('hex');
    return { ...row, list: wordListFromText(bytes.toString(), actual) };
  }
}
