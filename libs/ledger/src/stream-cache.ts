import { CHAIN_START } from '@spellkeeper/digest';
import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { readStreams, type Sql } from './event-store';
import {
  readEvent,
  streamName,
  type AnyEvent,
  type Folded,
  type StoredEvent,
  type StreamType,
} from './stream';

interface Tail {
  readonly stream: string;
  readonly after: number;
}

/** Folded streams, bounded in number. An entry may lag behind another instance's writes, but is never wrong. */
export class StreamCache {
  private readonly entries: LRUCache<string, Folded<unknown>>;
  // Streams asked for in the same tick share one query.
  private readonly tails = new DataLoader((tails: readonly Tail[]) => this.readTails(tails), {
    cache: false,
  });

  constructor(
    private readonly sql: Sql,
    size: number,
    /** Whether every entry is known to be up to date just now. */
    private readonly isCurrent: () => boolean,
  ) {
    this.entries = new LRUCache({ max: size });
  }

  get<State>(type: StreamType<State, never>, id: string): Folded<State> | undefined {
    // A stream's name begins with its type's, so the entry is of that type.
    return this.entries.get(streamName(type, id)) as Folded<State> | undefined;
  }

  keep(stream: string, folded: Folded<unknown>): void {
    if (folded.version > (this.entries.peek(stream)?.version ?? 0)) this.entries.set(stream, folded);
  }

  /** The stream as the database has it now. Only the events that are not yet folded are read. */
  async refresh<State, Event extends AnyEvent>(
    type: StreamType<State, Event>,
    id: string,
  ): Promise<Folded<State>> {
    const stream = streamName(type, id);
    const cached = this.get(type, id);
    if (cached && this.isCurrent()) return cached;
    let folded = cached ?? { state: type.initial, version: 0, hash: CHAIN_START };
    // No stream has a NUL in its name, and PostgreSQL would not take the question.
    if (id.includes('\0')) return folded;
    for (const stored of await this.tails.load({ stream, after: folded.version })) {
      const state = type.evolve(folded.state, readEvent(type, stored));
      folded = { state, version: stored.version, hash: stored.hash };
    }
    this.keep(stream, folded);
    return folded;
  }

  private async readTails(tails: readonly Tail[]): Promise<StoredEvent[][]> {
    const earliest = new Map<string, number>();
    for (const { stream, after } of tails)
      earliest.set(stream, Math.min(after, earliest.get(stream) ?? after));
    const found = new Map<string, StoredEvent[]>(tails.map(({ stream }) => [stream, []]));
    for (const stored of await readStreams(this.sql, earliest)) found.get(stored.stream)?.push(stored);
    return tails.map(
      ({ stream, after }) => found.get(stream)?.filter(({ version }) => version > after) ?? [],
    );
  }
}
