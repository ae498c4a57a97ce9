import { CHAIN_START, canonicalJson, chainHash, digestBody, type EventHeader } from '@spellkeeper/digest';
import { fault, faultAt, type Fault } from './fault';
import { sealsIn, seedFault } from './seals';

export type { Fault };

/** A place in a game's chain. Its hash vouches for every event up to there. */
export interface Mark {
  readonly version: number;
  readonly hash: string;
}

/** What a player's browser keeps of a game. */
export interface Receipt {
  readonly commitment: string;
  /** The random value that this browser added, if it did. */
  readonly value: string | null;
  readonly latest: Mark;
  /** Where play ended. Rulings come later, so a genuine record may stop anywhere from here on. */
  readonly ending: Mark | null;
}

/** An event as a viewer has it: with no body while it is secret from them. */
export interface Link extends Mark {
  readonly type: string;
  readonly body: Readonly<Record<string, unknown>> | null;
}

export interface SeenEvent extends Link, Omit<EventHeader, 'stream'> {
  readonly salt: string | null;
  /** Given only where the body as it was stored is not. */
  readonly sealedDigest: string | null;
}

/**
 * Adds the events that come next to a chain, working out each hash for itself. An event that it has already must come
 * again unchanged. Anything past a gap is dropped, since it will come again.
 */
export function extendChain(
  game: string,
  chain: readonly Link[],
  events: readonly SeenEvent[],
): { readonly chain: readonly Link[]; readonly fault: Fault | null } {
  const extended = [...chain];
  for (const event of events) {
    const { version, body, salt, sealedDigest } = event;
    if (version > extended.length + 1) break;
    const digest = sealedDigest ?? digestBody(canonicalJson(body ?? {}), salt);
    const previous = extended[version - 2]?.hash ?? CHAIN_START;
    const hash = chainHash(previous, { ...event, stream: `game/${game}` }, digest);
    if (version <= extended.length && extended[version - 1]?.hash !== event.hash)
      return { chain: extended, fault: rewritten(version) };
    if (hash !== event.hash)
      return {
        chain: extended,
        fault: faultAt(event, 'broken-chain', 'does not follow from the events before it.'),
      };
    if (version > extended.length) extended.push(event);
  }
  return { chain: extended, fault: null };
}

/** Where a sound chain contradicts a receipt, as far as it goes. */
export function receiptFault(
  { commitment, value, latest, ending }: Receipt,
  chain: readonly Link[],
): Fault | null {
  // Someone who joins a restored game is shown a seal from part of the way along.
  const shown = sealsIn(chain).some(({ body }) => body?.commitment === commitment);
  if (!shown && chain.length >= latest.version)
    return fault('against-receipt', 'The seed’s seal is not the one that this browser was shown.');
  const parted = [ending, latest].find(
    (mark) => mark && mark.version <= chain.length && chain[mark.version - 1]?.hash !== mark.hash,
  );
  if (parted) return rewritten(parted.version);
  const ended = chain.find(({ type }) => type === 'GameEnded');
  const wrongSeed = ended && seedFault(chain, ended);
  if (wrongSeed) return wrongSeed;
  const added =
    value === null || chain.some(({ type, body }) => type === 'PlayerReady' && body?.value === value);
  if (!added && chain.length >= latest.version)
    return fault(
      'against-receipt',
      'The random value that this browser added to the seed has been left out.',
    );
  return null;
}

/** For a whole history that should reach a mark, and has only `length` events. */
export function shortfall({ version }: Mark, length: number): Fault | null {
  if (length >= version) return null;
  return fault('against-receipt', `This browser saw ${version} events, and the history now has fewer.`);
}

/** The receipt once it has seen a chain that agrees with it. */
export function advance(receipt: Receipt, chain: readonly Link[]): Receipt {
  const last = chain.at(-1);
  if (!last || last.version < receipt.latest.version) return receipt;
  const ended = chain.find(({ type }) => type === 'GameEnded');
  return { ...receipt, latest: markOf(last), ending: ended ? markOf(ended) : null };
}

export function markOf({ version, hash }: Mark): Mark {
  return { version, hash };
}

function rewritten(version: number): Fault {
  return fault('against-receipt', `The history up to event ${version} is not the one that this browser saw.`);
}
