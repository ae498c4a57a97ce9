import { upgraded, type EventCatalogue } from '@spellkeeper/decider/schema';
import type { EventHeader } from '@spellkeeper/digest';

export interface AnyEvent {
  readonly type: string;
}

/** A kind of stream, such as a game or a season. A decider's `initial` and `evolve` fit as they are. */
export interface StreamType<State, Event extends AnyEvent> {
  readonly name: string;
  readonly events: EventCatalogue;
  readonly initial: State;
  evolve(state: State, event: Event): State;
}

/** An event as it was written and hashed. */
export interface StoredEvent extends EventHeader {
  readonly position: number;
  readonly ordinal: number;
  readonly body: Readonly<Record<string, unknown>>;
  readonly salt: string | null;
  readonly hash: string;
}

/** A stream folded up to its `version`, which is 0 while it has no events. */
export interface Folded<State> {
  readonly state: State;
  readonly version: number;
  readonly hash: string;
}

export function streamName(type: { readonly name: string }, id: string): string {
  return `${type.name}/${id}`;
}

export function streamId(stream: string): string {
  return stream.slice(stream.indexOf('/') + 1);
}

/** The event in today's form, whatever version it was stored in. */
export function readEvent<Event extends AnyEvent>(
  type: StreamType<unknown, Event>,
  stored: StoredEvent,
): Event {
  // It was checked against its schema when it was written.
  return { type: stored.type, ...readBody(type, stored) } as Event;
}

/** The same without its type. */
export function readBody(type: StreamType<unknown, never>, stored: StoredEvent): StoredEvent['body'] {
  const definition = type.events[stored.type];
  const body = definition && upgraded(definition, stored.schemaVersion, stored.body);
  if (!body) {
    throw new Error(
      `Event ${stored.position} is version ${stored.schemaVersion} of ${stored.type}, which this release does not know.`,
    );
  }
  return body;
}
