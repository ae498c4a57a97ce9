import { Draft, type CommandHeader, type Decide } from './draft';
import { receipt, type Outcome } from './receipt';
import { streamName, type AnyEvent, type Folded, type StoredEvent, type StreamType } from './stream';
import type { StreamCache } from './stream-cache';

/** Takes commands as the ledger does, and keeps their events to itself. A preview is a real command sent to one of these. */
export class Rehearsal {
  /** All that would be stored, in order. Their positions count from 1. */
  readonly events: StoredEvent[] = [];
  private readonly found = new Map<string, Promise<Folded<unknown>>>();
  private readonly changed = new Map<string, Folded<unknown>>();

  constructor(
    private readonly stored: Pick<StreamCache, 'refresh'>,
    private readonly now: number,
  ) {}

  async execute<State, Event extends AnyEvent>(
    command: CommandHeader,
    type: StreamType<State, Event>,
    id: string,
    decide: Decide<State, Event>,
  ): Promise<Outcome> {
    const folded = await this.after(type, id);
    const draft = new Draft(command, this.now, { refresh: (...stream) => this.after(...stream) }, true);
    const refused = await draft.decide(type, id, folded, decide);
    if (refused) return refused;
    if (draft.events.length === 0) return { ok: true, id, version: folded.version, events: [] };
    for (const [stream, present] of draft.streams) this.changed.set(stream, present);
    for (const event of draft.events) event.position = this.events.push(event);
    return receipt(draft.events);
  }

  /** A stream as the ledger had it when the rehearsal first looked. */
  before<State, Event extends AnyEvent>(type: StreamType<State, Event>, id: string): Promise<Folded<State>> {
    const stream = streamName(type, id);
    const found = this.found.get(stream) ?? this.stored.refresh(type, id);
    this.found.set(stream, found);
    // A stream's name begins with its type's, so the entry is of that type.
    return found as Promise<Folded<State>>;
  }

  /** A stream as the commands so far would leave it. */
  async after<State, Event extends AnyEvent>(
    type: StreamType<State, Event>,
    id: string,
  ): Promise<Folded<State>> {
    const changed = this.changed.get(streamName(type, id)) as Folded<State> | undefined;
    return changed ?? this.before(type, id);
  }
}
