import { CHAIN_START } from '@spellkeeper/digest';
import { LRUCache } from 'lru-cache';
import { readStream, type Sql } from './event-store';
import { readEvent, streamName, type AnyEvent, type Folded, type StreamType } from './stream';

/** Folded streams, bounded in number. An entry may lag behind another instance's writes, but is never wrong. */
export class StreamCache {
  private readonly entries: LRUCache<string, Folded<unknown>>;

  constructor(
    private readonly sql: Sql,
    size: number,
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
    let folded = this.get(type, id) ?? { state: type.initial, version: 0, hash: CHAIN_START };
    // No stream has a NUL in its name, and PostgreSQL would not take the question.
    if (id.includes('\0')) return folded;
    for (const stored of await readStream(this.sql, stream, folded.version, null)) {
      const state = type.evolve(folded.state, readEvent(type, stored));
      folded = { state, version: stored.version, hash: stored.hash };
    }
    this.keep(stream, folded);
    return folded;
  }
}
