import type { Database } from '@spellkeeper/database';
import { at, refuse } from '@spellkeeper/decider';
import DataLoader from 'dataloader';
import { Draft, type CommandHeader, type Decide } from './draft';
import { readCommand, readHead, readLatest, readStream } from './event-store';
import { Feed } from './feed';
import { GroupCommit } from './group-commit';
import { Overloaded } from './overloaded';
import { receipt, type Outcome } from './receipt';
import { Rehearsal } from './rehearsal';
import {
  streamId,
  streamName,
  type AnyEvent,
  type Folded,
  type StoredEvent,
  type StreamType,
} from './stream';
import { StreamCache } from './stream-cache';
import { StreamFollower } from './stream-follower';
import { Turnstile } from './turnstile';

export interface LedgerOptions {
  /** Hears of failures in the background, which are tried again. */
  report(error: unknown): void;
  readonly now?: () => number;
  readonly cachedStreams?: number;
  /** Says that nothing else adds events, so that what this ledger remembers needs no checking against the database. */
  readonly soleWriter?: boolean;
}

const COMMAND_ID = /^[\w.:-]{1,100}$/;
const BAD_COMMAND_ID = refuse(
  'bad-command-id',
  'A command id is 1 to 100 letters, digits, or the signs _ . : and -.',
);
const MOST_ATTEMPTS = 50;

export class Ledger {
  readonly feed: Feed;
  /** Whether the latest try at storing a command failed, as on a full disk. */
  failing = false;
  private readonly cache: StreamCache;
  private readonly writer: GroupCommit;
  // Only spares this instance's commands from racing each other: the stream's version is the real lock.
  private readonly turnstile = new Turnstile();
  private readonly now: () => number;
  private soleWriter: boolean;
  private storing = 0;
  // Whoever asks in the same tick shares one query, which begins after they all have asked.
  private readonly heads = new DataLoader<string, number>(
    async (askers) => Array(askers.length).fill(await readHead(this.database.pool)),
    { cache: false },
  );

  constructor(
    readonly database: Database,
    head: number,
    { report, now = Date.now, cachedStreams = 10_000, soleWriter = false }: LedgerOptions,
  ) {
    this.feed = new Feed(database, head, report);
    this.cache = new StreamCache(database.pool, cachedStreams, () => this.knowsAll());
    this.writer = new GroupCommit(database.urgent, this.feed);
    this.now = now;
    this.soleWriter = soleWriter;
  }

  static async open(database: Database, options: LedgerOptions): Promise<Ledger> {
    return new Ledger(database, await readHead(database.pool), options);
  }

  /** Decides a command against one stream's state, and resolves once its events are on disk. */
  execute<State, Event extends AnyEvent>(
    command: CommandHeader,
    type: StreamType<State, Event>,
    id: string,
    decide: Decide<State, Event>,
  ): Promise<Outcome> {
    if (!COMMAND_ID.test(command.id)) {
      return Promise.resolve(BAD_COMMAND_ID);
    }
    const stream = streamName(type, id);
    return this.turnstile.pass(stream, async () => {
      let folded = this.cache.get(type, id) ?? (await this.cache.refresh(type, id));
      for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        const draft = new Draft(command, this.now(), this.cache);
        const refused = await draft.decide(type, id, folded, decide);
        const writes = !refused && draft.events.length > 0;
        if (writes && (await this.store(draft, stream))) return receipt(draft.events);

        // The quick path trusts the cache. Before any other answer, look at what the database really holds.
        const [present, earlier] = await Promise.all([
          this.cache.refresh(type, id),
          readCommand(this.database.pool, command.sender, command.id),
        ]);
        if (earlier.length > 0) return firstAnswer(command, stream, earlier);
        if (!writes && present.version === folded.version) {
          return refused ?? { ok: true, id, version: folded.version, events: [] };
        }
        folded = present;
      }
      throw new Overloaded();
    });
  }

  /** How many commands have been sent and not yet answered. */
  get waiting(): number {
    return this.turnstile.size;
  }

  /** A stand-in for the ledger that starts from what is stored now, and stores nothing. */
  rehearse(): Rehearsal {
    return new Rehearsal(this.cache, this.now());
  }

  /** A stream's present state. Given a version that is known to exist, anything as new as that will do. */
  async read<State, Event extends AnyEvent>(
    type: StreamType<State, Event>,
    id: string,
    atLeast = Infinity,
  ): Promise<Folded<State>> {
    return this.atHand(type, id, atLeast) ?? this.cache.refresh(type, id);
  }

  /** The same, if it needs no waiting. */
  atHand<State>(type: StreamType<State, never>, id: string, atLeast: number): Folded<State> | null {
    const cached = this.cache.get(type, id);
    return cached && cached.version >= atLeast ? cached : null;
  }

  history(
    type: StreamType<unknown, never>,
    id: string,
    after = 0,
    limit: number | null = null,
  ): Promise<StoredEvent[]> {
    return readStream(this.database.pool, streamName(type, id), after, limit);
  }

  /** The latest event of each of these streams, by id. */
  async latest(type: StreamType<unknown, never>, ids: readonly string[]): Promise<Map<string, StoredEvent>> {
    const events = await readLatest(
      this.database.pool,
      ids.map((id) => streamName(type, id)),
    );
    return new Map(events.map((stored) => [streamId(stored.stream), stored]));
  }

  follow(type: StreamType<unknown, never>, id: string, after: number): StreamFollower {
    return new StreamFollower(this.database.pool, this.feed, streamName(type, id), after);
  }

  head(): Promise<number> {
    return this.knowsAll() ? Promise.resolve(this.feed.position) : this.heads.load('');
  }

  close(): Promise<void> {
    return this.feed.close();
  }

  private async store(draft: Draft, ownStream: string): Promise<boolean> {
    if (draft.events.at(-1)?.stream !== ownStream) {
      throw new Error(
        `${draft.command.name} adds to other streams but not to its own, so nothing guards its decision.`,
      );
    }
    this.storing++;
    try {
      if (!(await this.writer.commit(draft))) return false;
      for (const [stream, folded] of draft.written()) this.cache.keep(stream, folded);
      this.feed.publish(draft.events);
      this.failing = false;
      return true;
    } catch (error) {
      // The commit may have gone through all the same.
      this.soleWriter = false;
      this.failing = true;
      throw error;
    } finally {
      this.storing--;
    }
  }

  private knowsAll(): boolean {
    return this.soleWriter && this.storing === 0;
  }
}

function firstAnswer(command: CommandHeader, stream: string, events: readonly StoredEvent[]): Outcome {
  const last = at(events, events.length - 1);
  // A command that creates something picks a new id each time that it is sent.
  const created = events.some((event) => event.stream === last.stream && event.version === 1);
  if (last.commandName === command.name && (created || last.stream === stream)) return receipt(events);
  return refuse('command-id-used', `The command id ${command.id} was already used for something else.`);
}
