import { at, type Refused } from '@spellkeeper/decider';
import { streamId, type StoredEvent } from './stream';

/** An accepted command. Sent again, it gets the same receipt. */
export interface Receipt {
  readonly ok: true;
  /** The id of the command's own stream, and that stream's version after it. */
  readonly id: string;
  readonly version: number;
  readonly events: readonly StoredEvent[];
}

export type Outcome = Receipt | Refused;

/** A command's own events are appended last. */
export function receipt(events: readonly StoredEvent[]): Receipt {
  const { stream, version } = at(events, events.length - 1);
  return { ok: true, id: streamId(stream), version, events };
}
