import { configure } from 'safe-stable-stringify';
import { sha256 } from '#sha256';

/** What anyone may know of an event, even one whose body is secret. */
export interface EventHeader {
  readonly stream: string;
  /** The event's place in its stream, from 1. */
  readonly version: number;
  readonly type: string;
  readonly schemaVersion: number;
  readonly commandId: string;
  readonly commandName: string;
  readonly sender: string;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** What comes before a stream's first event. */
export const CHAIN_START = '0'.repeat(64);

const stringify = configure({ strict: true });

/** RFC 8785: one spelling for each JSON value. The test holds it to a slower library that the RFC lists. */
export function canonicalJson(value: object): string {
  return stringify(value);
}

export function digestBody(canonicalBody: string, salt: string | null): string {
  return sha256((salt ?? '') + canonicalBody);
}

export function chainHash(previousHash: string, header: EventHeader, bodyDigest: string): string {
  const { stream, version, type, schemaVersion, commandId, commandName, sender, at } = header;
  // A flat array of strings and integers is already canonical as JSON.stringify writes it.
  return sha256(
    JSON.stringify([
      previousHash,
      stream,
      version,
      type,
      schemaVersion,
      commandId,
      commandName,
      sender,
      at,
      bodyDigest,
    ]),
  );
}
