import { randomUUID } from 'node:crypto';
import { refuse, type Decision, type Refused } from '@spellkeeper/decider';
import { canonicalJson, chainHash, digestBody } from '@spellkeeper/digest';
import { streamName, type AnyEvent, type Folded, type StoredEvent, type StreamType } from './stream';
import type { StreamCache } from './stream-cache';

export interface CommandHeader {
  /** Unique to its sender. Sending it again gets the first answer. */
  readonly id: string;
  readonly name: string;
  readonly sender: string;
}

/** What a command may do besides deciding its own stream's events. All of it is stored, or none. */
export interface Transaction {
  /** The time that the command's events will carry. */
  readonly now: number;
  /** True in a preview, whose effects someone will see: it must not draw from a seed that is still secret. */
  readonly rehearsed: boolean;
  /** Another stream's present state. */
  read<State, Event extends AnyEvent>(type: StreamType<State, Event>, id: string): Promise<State>;
  /** Adds to a stream that was `read`. If it has moved on meanwhile, the whole command is decided again. */
  append<State, Event extends AnyEvent>(
    type: StreamType<State, Event>,
    id: string,
    events: readonly Event[],
  ): void;
  keepSecret(id: string, value: string): void;
  giveName(id: string, name: string): void;
  /** Stores what the sender wrote, such as a reason, where it can be erased. The event holds the salted hash that this returns. */
  keepProse(text: string): string;
}

interface StoredProse {
  readonly hash: string;
  readonly salt: string;
  readonly text: string;
  readonly author: string;
  readonly stream: string;
}

/** May run several times for one command, so it changes nothing except through the transaction. */
export type Decide<State, Event> = (
  state: State,
  transaction: Transaction,
) => Decision<Event> | Promise<Decision<Event>>;

/** An event before the database has given it its position. */
export type DraftEvent = Omit<StoredEvent, 'position'> & { position: number };

// A NUL or half of a surrogate pair, as JSON escapes them. Either would fail the whole batch in PostgreSQL.
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;
const UNSTORABLE_TEXT = refuse('unstorable-text', 'Text may not hold a NUL or half of a character.');

function isStorable(json: string): boolean {
  return !json.includes('\\u') || !UNSTORABLE.test(json);
}

/** 122 random bits. Node keeps a pool of them for UUIDs, which makes this far cheaper than `randomBytes`. */
function newSalt(): string {
  return randomUUID().replaceAll('-', '');
}

/** One attempt at a command: its events, checked and chained, and what is stored beside them. */
export class Draft implements Transaction {
  readonly events: DraftEvent[] = [];
  readonly secrets: [id: string, value: string][] = [];
  readonly names: [id: string, value: string][] = [];
  readonly prose: StoredProse[] = [];
  /** Each stream that was read, as it will stand once the events are stored. */
  readonly streams = new Map<string, Folded<unknown>>();
  storable = true;
  private ownStream = '';

  constructor(
    readonly command: CommandHeader,
    readonly now: number,
    private readonly cache: Pick<StreamCache, 'refresh'>,
    readonly rehearsed = false,
  ) {}

  async read<State, Event extends AnyEvent>(type: StreamType<State, Event>, id: string): Promise<State> {
    const stream = streamName(type, id);
    if (!this.streams.has(stream)) this.streams.set(stream, await this.cache.refresh(type, id));
    return this.folded<State>(stream).state;
  }

  append<State, Event extends AnyEvent>(
    type: StreamType<State, Event>,
    id: string,
    events: readonly Event[],
  ): void {
    const stream = streamName(type, id);
    if (events.length === 0) return;
    this.storable &&= isStorable(JSON.stringify(stream));
    let folded = this.folded<State>(stream);
    for (const event of events) {
      const sealed = this.seal(type, stream, folded, event);
      this.events.push(sealed);
      folded = { state: type.evolve(folded.state, event), version: sealed.version, hash: sealed.hash };
    }
    this.streams.set(stream, folded);
  }

  keepSecret(id: string, value: string): void {
    this.storable &&= isStorable(JSON.stringify([id, value]));
    this.secrets.push([id, value]);
  }

  giveName(id: string, name: string): void {
    this.storable &&= isStorable(JSON.stringify([id, name]));
    this.names.push([id, name]);
  }

  keepProse(text: string): string {
    this.storable &&= isStorable(JSON.stringify(text));
    const salt = newSalt();
    const hash = digestBody(text, salt);
    this.prose.push({ hash, salt, text, author: this.command.sender, stream: this.ownStream });
    return hash;
  }

  /** Has the command decided against its own stream. Null means that it was accepted, and its events are here. */
  async decide<State, Event extends AnyEvent>(
    type: StreamType<State, Event>,
    id: string,
    folded: Folded<State>,
    decide: Decide<State, Event>,
  ): Promise<Refused | null> {
    this.ownStream = streamName(type, id);
    this.streams.set(this.ownStream, folded);
    const decision = await decide(folded.state, this);
    if (!decision.ok) return decision;
    this.append(type, id, decision.events);
    return this.storable ? null : UNSTORABLE_TEXT;
  }

  /** The streams that it adds to. One that it only read may have moved on by the time that it is stored. */
  written(): [stream: string, folded: Folded<unknown>][] {
    return this.events.map(({ stream }) => [stream, this.folded(stream)]);
  }

  private folded<State>(stream: string): Folded<State> {
    const folded = this.streams.get(stream);
    if (!folded) throw new Error(`${this.command.name} appends to ${stream} without reading it.`);
    return folded as Folded<State>;
  }

  private seal(
    { events: catalogue }: StreamType<unknown, never>,
    stream: string,
    previous: Folded<unknown>,
    { type, ...body }: AnyEvent,
  ): DraftEvent {
    const definition = catalogue[type];
    if (!definition) throw new Error(`${type} is not an event of ${stream}.`);
    definition.check(body);
    const json = canonicalJson(body);
    this.storable &&= isStorable(json);
    const event = {
      position: 0,
      stream,
      version: previous.version + 1,
      type,
      schemaVersion: definition.upgrades.length + 1,
      sender: this.command.sender,
      commandId: this.command.id,
      commandName: this.command.name,
      ordinal: this.events.length,
      at: this.now,
      body,
      salt: definition.secret ? newSalt() : null,
      hash: '',
    };
    event.hash = chainHash(previous.hash, event, digestBody(json, event.salt));
    return event;
  }
}
