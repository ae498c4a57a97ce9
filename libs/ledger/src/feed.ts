import type { Database } from '@spellkeeper/database';
import { EventEmitter } from 'node:events';
import { readHead, readRange } from './event-store';
import { Neighbours } from './neighbours';
import { Pump } from './pump';
import type { StoredEvent } from './stream';

type Listener = (event: StoredEvent) => void;

const EVERY_STREAM = Symbol('every stream');
const PAGE = 2_000;
// A notification is only a hint, and is lost with its connection, so the ledger is also looked at this often.
const POLL_MS = 1_000;

/** Tells this process of each stored event once and in order, whichever instance wrote it. */
export class Feed {
  private readonly byStream = new EventEmitter().setMaxListeners(0);
  private readonly byType = new EventEmitter().setMaxListeners(0);
  private readonly pump: Pump;
  private readonly poll: NodeJS.Timeout;
  private readonly neighbours: Neighbours;

  constructor(
    private readonly database: Database,
    private head: number,
    report: (error: unknown) => void,
  ) {
    this.pump = new Pump(() => this.catchUp(), 0, report);
    this.neighbours = new Neighbours(database.connection, () => this.pump.wake(), report);
    this.poll = setInterval(() => this.pump.wake(), POLL_MS).unref();
    this.pump.wake();
  }

  /** Listeners have heard of every event up to this position. */
  get position(): number {
    return this.head;
  }

  /** What a commit must notify the other instances with, or null if there are none. */
  get signature(): string | null {
    return this.neighbours.signature;
  }

  /** Listens to one stream, or to all with null. Returns the way to stop. */
  listen(stream: string | null, listener: Listener): () => void {
    this.byStream.on(stream ?? EVERY_STREAM, listener);
    return () => this.byStream.off(stream ?? EVERY_STREAM, listener);
  }

  /** Listens for good to events of these types, in any stream. The others cost it nothing. */
  listenFor(types: readonly string[], listener: Listener): void {
    for (const type of types) this.byType.on(type, listener);
  }

  publish(events: readonly StoredEvent[]): void {
    for (const event of events) {
      if (event.position <= this.head) continue;
      // Another instance wrote in between, and its events must come first.
      if (event.position > this.head + 1) return this.pump.wake();
      this.head = event.position;
      this.byStream.emit(event.stream, event);
      this.byStream.emit(EVERY_STREAM, event);
      this.byType.emit(event.type, event);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.poll);
    await Promise.all([this.pump.stop(), this.neighbours.close()]);
  }

  private async catchUp(): Promise<void> {
    const { pool } = this.database;
    const head = await readHead(pool);
    while (this.head < head) this.publish(await readRange(pool, this.head, Math.min(head, this.head + PAGE)));
  }
}
