import { canonicalJson, digestBody, type EventHeader } from '@spellkeeper/digest';
import { readEvent, type StoredEvent } from '@spellkeeper/ledger';
import { gameStream } from './game-stream';

/** What GraphQL's `GameEvent` is resolved from. */
export interface VisibleEvent extends EventHeader {
  readonly body: object | null;
  readonly hash: string;
  digest(): string;
}

/** Every game event that leaves the server comes through here. A secret one keeps its header and its link in the chain. */
export function visibleEvent(stored: StoredEvent): VisibleEvent {
  const { stream, version, schemaVersion, commandId, commandName, sender, at, hash, salt } = stored;
  const { type, ...body } = readEvent(gameStream, stored);
  return {
    stream,
    version,
    type,
    schemaVersion,
    commandId,
    commandName,
    sender,
    at,
    hash,
    body: salt === null ? body : null,
    digest: () => digestBody(canonicalJson(stored.body), salt),
  };
}
