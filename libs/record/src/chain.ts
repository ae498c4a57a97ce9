import { CHAIN_START, canonicalJson, chainHash, digestBody, type EventHeader } from '@spellkeeper/digest';
import type { ZodType } from 'zod';
import { faultAt, type Fault } from './fault';
import { chainedEvent } from './schema';

/** An event as it was stored and hashed, without the name of its stream. */
export interface ChainedEvent extends Omit<EventHeader, 'stream'> {
  readonly body: Readonly<Record<string, unknown>>;
  readonly salt: string | null;
  readonly hash: string;
  /** Stands in for the body and salt of an event that is sealed. */
  readonly bodyDigest?: string;
}

/** Only what the chain covers, out of whatever else the ledger knows of an event. */
export function chainedPart(event: ChainedEvent): ChainedEvent {
  const { version, type, schemaVersion, commandId, commandName, sender, at, body, salt, hash } = event;
  return { version, type, schemaVersion, commandId, commandName, sender, at, body, salt, hash };
}

/** The same for an event that is still secret: it keeps its link in the chain, and tells nothing of its body. */
export function sealed(event: ChainedEvent): ChainedEvent {
  return {
    ...chainedPart(event),
    body: {},
    salt: null,
    bodyDigest: digestBody(canonicalJson(event.body), event.salt),
  };
}

/** Why an event cannot come next in a stream. `previous` is null at its start. */
export function linkFault(
  stream: string,
  previous: Pick<ChainedEvent, 'version' | 'hash'> | null,
  event: ChainedEvent,
): Fault | null {
  const version = (previous?.version ?? 0) + 1;
  if (event.version !== version)
    return faultAt(
      { version },
      'broken-chain',
      `is missing or out of place: event ${event.version} stands there.`,
    );
  const digest = event.bodyDigest ?? digestBody(canonicalJson(event.body), event.salt);
  const header = Object.assign({}, event, { stream });
  if (chainHash(previous?.hash ?? CHAIN_START, header, digest) === event.hash) return null;
  return faultAt(event, 'broken-chain', 'has been changed: it does not match its hash.');
}

/** Follows a stream's chain from its start. Gives the events that hold, and the fault of the first that does not. */
export function followChain(
  stream: string,
  listed: readonly unknown[],
  form: ZodType = chainedEvent,
): { readonly sound: readonly ChainedEvent[]; readonly fault: Fault | null } {
  const sound: ChainedEvent[] = [];
  for (const event of listed) {
    if (!isChained(event, form))
      return {
        sound,
        fault: faultAt({ version: sound.length + 1 }, 'damaged', 'does not have the form of an event.'),
      };
    const fault = linkFault(stream, sound.at(-1) ?? null, event);
    if (fault) return { sound, fault };
    sound.push(event);
  }
  return { sound, fault: null };
}

/** The event itself is what is hashed, and not the schema's copy of it. */
function isChained(event: unknown, form: ZodType): event is ChainedEvent {
  return form.safeParse(event).success;
}
