import { readEvent, streamId, type AnyEvent, type StoredEvent, type StreamType } from './stream';

/** Where an event stands. `id` is its stream's: the game's, the season's. */
export interface Occasion {
  readonly id: string;
  readonly stored: StoredEvent;
}

type Handlers<Event extends AnyEvent, Output> = {
  readonly [Type in Event['type']]?: (
    event: Extract<Event, { type: Type }>,
    output: Output,
    occasion: Occasion,
  ) => void;
};

/** How a projection or a process answers one kind of stream's events. */
export interface Reaction<Output> {
  readonly types: readonly string[];
  react(stored: StoredEvent, output: Output): void;
}

/** Events with no handler are never even read from the database. */
export function on<Event extends AnyEvent, Output>(
  type: StreamType<unknown, Event>,
  handlers: NoInfer<Handlers<Event, Output>>,
): Reaction<Output> {
  // Each handler is only ever given the event that it is filed under.
  const byType = handlers as Record<
    string,
    ((event: Event, output: Output, occasion: Occasion) => void) | undefined
  >;
  const prefix = `${type.name}/`;
  return {
    types: Object.keys(handlers),
    react(stored, output) {
      if (!stored.stream.startsWith(prefix)) return;
      byType[stored.type]?.(readEvent(type, stored), output, { id: streamId(stored.stream), stored });
    },
  };
}

export function typesOf(reactions: readonly Reaction<never>[]): string[] {
  return [...new Set(reactions.flatMap(({ types }) => types))];
}

/** A projection or a process has met an event that it cannot apply, and goes no further. */
export class Stopped extends Error {
  constructor(reader: string, where: string, cause: unknown) {
    super(`${reader} has stopped at ${where}: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  }
}

export function describe({ position, type, stream }: StoredEvent): string {
  return `event ${position} (${type} in ${stream})`;
}
