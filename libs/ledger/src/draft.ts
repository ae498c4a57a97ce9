import { randomBytes } from 'node:crypto';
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
}

/** An event before the database has given it its position. */
export type DraftEvent = Omit<StoredEvent, 'position'> & { position: number };

// A NUL or half of a surrogate pair, as JSON escapes them. Either would fail the whole batch in PostgreSQL.
const UNSTORABLE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

/** One attempt at a command: its events, checked and chained, and what is stored beside them. */
export class Draft implements Transaction {
  readonly events: DraftEvent[] = [];
  readonly secrets: [id: string, value: string][] = [];
  readonly names: [id: string, value: string][] = [];
  /** Each stream that was read, as it will stand once the events are stored. */
  readonly streams = new Map<string, Folded<unknown>>();
  storable = true;

  constructor(
    readonly command: CommandHeader,
    readonly now: number,
    private readonly cache: StreamCache,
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
    for (const event of events) {
      const previous = this.folded<State>(stream);
      const sealed = this.seal(type, stream, previous, event);
      if (!sealed) {
        this.storable = false;
        return;
      }
      this.events.push(sealed);
      this.streams.set(stream, {
        state: type.evolve(previous.state, event),
        version: sealed.version,
        hash: sealed.hash,
      });
    }
  }

  keepSecret(id: string, value: string): void {
    this.storable &&= !UNSTORABLE.test(JSON.stringify([id, value]));
    this.secrets.push([id, value]);
  }

  giveName(id: string, name: string): void {
    this.storable &&= !UNSTORABLE.test(JSON.stringify([id, name]));
    this.names.push([id, name]);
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
  ): DraftEvent | null {
    const definition = catalogue[type];
    if (!definition) throw new Error(`${type} is not an event of ${stream}.`);
    definition.schema.parse(body);
    if (UNSTORABLE.test(JSON.stringify([stream, body]))) return null;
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
      salt: definition.secret ? randomBytes(16).toString('hex') : null,
      hash: '',
    };
    event.hash = chainHash(previous.hash, event, digestBody(canonicalJson(body), event.salt));
    return event;
  }
}
