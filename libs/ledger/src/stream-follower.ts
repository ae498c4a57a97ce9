import { readStream, type Sql } from './event-store';
import type { Feed } from './feed';
import type { StoredEvent } from './stream';

const PAGE = 500;

/**
 * A stream's events past a version, stored ones and then live ones, in batches, with no gap and no repeat.
 * It listens before it reads, and reads again whenever the live events do not follow on, so a slow reader costs no memory.
 * It is not a generator, because a generator that is waiting cannot be ended.
 */
export class StreamFollower implements AsyncIterableIterator<StoredEvent[]> {
  private live: StoredEvent[] = [];
  private behind = true;
  private ended = false;
  private wake: (() => void) | null = null;
  private readonly stopListening: () => void;

  constructor(
    private readonly sql: Sql,
    feed: Feed,
    private readonly stream: string,
    private version: number,
  ) {
    this.stopListening = feed.listen(stream, (event) => {
      if (this.live.length < PAGE) this.live.push(event);
      else this.behind = true;
      this.wake?.();
    });
  }

  async next(): Promise<IteratorResult<StoredEvent[], undefined>> {
    while (!this.ended) {
      const events = this.behind ? await this.readStored() : this.takeLive();
      const last = events.at(-1);
      if (last) {
        this.version = last.version;
        return { done: false, value: events };
      }
      if (!this.behind && !this.ended && this.live.length === 0) {
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    }
    return { done: true, value: undefined };
  }

  async return(): Promise<IteratorReturnResult<undefined>> {
    this.ended = true;
    this.stopListening();
    this.wake?.();
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** The same batches, changed. Ending either ends both. */
  map<Message>(
    change: (events: StoredEvent[]) => Message | Promise<Message>,
  ): AsyncIterableIterator<Message> {
    const messages: AsyncIterableIterator<Message> = {
      next: async () => {
        const next = await this.next();
        try {
          return next.done ? next : { value: await change(next.value) };
        } catch (error) {
          await this.return();
          throw error;
        }
      },
      return: () => this.return(),
      [Symbol.asyncIterator]: () => messages,
    };
    return messages;
  }

  private async readStored(): Promise<StoredEvent[]> {
    this.behind = false;
    this.live = [];
    try {
      const events = await readStream(this.sql, this.stream, this.version, PAGE);
      this.behind ||= events.length === PAGE;
      return events;
    } catch (error) {
      await this.return();
      throw error;
    }
  }

  private takeLive(): StoredEvent[] {
    const events = this.live.filter(({ version }) => version > this.version);
    this.live = [];
    this.behind = events.some(({ version }, index) => version !== this.version + index + 1);
    return this.behind ? [] : events;
  }
}
