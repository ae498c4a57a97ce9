import { at } from '@spellkeeper/decider';
import type { Draft, DraftEvent } from './draft';
import type { Sql } from './event-store';
import type { Feed } from './feed';

interface Waiting {
  readonly draft: Draft;
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

interface Reply {
  readonly head: string;
  readonly conflicts: number[] | null;
}

// Small enough that the next batch is being decided while this one goes to disk.
const BATCH_COMMANDS = 100;
// Commands that arrive together are stored together, but the disk does not stand idle while a crowd is decided.
const WORTH_STARTING = 25;

// Its name has the driver prepare it once.
const APPEND = { name: 'append', text: 'SELECT * FROM append_commands($1, $2, $3, $4, $5)' };

/** Stores many commands in one transaction, so that they share one wait for the disk. */
export class GroupCommit {
  private queue: Waiting[] = [];
  private writing = false;

  constructor(
    private readonly sql: Sql,
    private readonly feed: Feed,
  ) {}

  /** Resolves once the draft is on disk, or with false if one of its streams or its command id was taken first. */
  commit(draft: Draft): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.queue.push({ draft, resolve, reject });
      if (this.queue.length === 1) setImmediate(() => void this.drain());
      if (this.queue.length === WORTH_STARTING) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    if (this.writing) return;
    this.writing = true;
    while (this.queue.length > 0) {
      const batch = this.takeBatch();
      try {
        await this.write(batch);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.writing = false;
  }

  /** The database finds conflicts with stored events only, so two commands that could clash go in separate batches. */
  private takeBatch(): Waiting[] {
    const batch: Waiting[] = [];
    const later: Waiting[] = [];
    const taken = new Set<string>();
    for (const waiting of this.queue.splice(0, BATCH_COMMANDS)) {
      const { command, events } = waiting.draft;
      const keys = [`${command.sender} ${command.id}`, ...events.map(({ stream }) => stream)];
      if (keys.some((key) => taken.has(key))) {
        later.push(waiting);
      } else {
        for (const key of keys) taken.add(key);
        batch.push(waiting);
      }
    }
    this.queue.unshift(...later);
    return batch;
  }

  private async write(batch: Waiting[]): Promise<void> {
    const drafts = batch.map(({ draft }) => draft);
    const events = drafts.flatMap((draft) => draft.events);
    events.forEach((event, index) => (event.position = index + 1));
    const { head, conflicts } = await this.send(drafts, events);
    if (conflicts) {
      const blameless = batch.filter((waiting) => {
        const inConflict = waiting.draft.events.some(({ position }) => conflicts.includes(position));
        if (inConflict) waiting.resolve(false);
        return !inConflict;
      });
      this.queue.unshift(...blameless);
      return;
    }
    for (const event of events) event.position += Number(head);
    // A turn later, so that the next batch is on its way to the database before this one's senders take the thread.
    setImmediate(() => batch.forEach(({ resolve }) => resolve(true)));
  }

  private async send(drafts: Draft[], events: DraftEvent[]): Promise<Reply> {
    const prose = drafts.flatMap((draft) => draft.prose);
    const values = [
      JSON.stringify(events),
      jsonObject(drafts.flatMap(({ secrets }) => secrets)),
      jsonObject(drafts.flatMap(({ names }) => names)),
      prose.length > 0 ? JSON.stringify(prose) : null,
      this.feed.signature,
    ];
    const { rows } = await this.sql.query<Reply>({ ...APPEND, values });
    return at(rows, 0);
  }
}

function jsonObject(entries: [string, string][]): string | null {
  return entries.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : null;
}
