import slugify from '@sindresorhus/slugify';
import { event, type EventOf } from '@spellkeeper/decider/schema';
import { sha256 } from '@spellkeeper/digest';
import type { StreamType, Transaction } from '@spellkeeper/ledger';
import { z } from 'zod';
import { newId } from '../ledger/new-id';

type Kind = 'club' | 'league';

const events = { AddressClaimed: event({ owner: z.string() }) };

/** One address of one kind, under its digest. Its state is its owner's id, and two who claim it at once conflict as on any stream. */
const addressStream: StreamType<string | null, EventOf<typeof events>> = {
  name: 'address',
  events,
  initial: null,
  evolve: (_, { owner }) => owner,
};

/** Pages of the site, as in /leagues/new. */
const RESERVED = ['new'];
const NUMBERED = ['', '-2', '-3', '-4', '-5', '-6', '-7', '-8', '-9'];

/** A name as part of a web address. One with nothing that can be spelt there becomes its kind. */
export function slug(name: string, kind: Kind | 'team' | 'player'): string {
  return slugify(name, { decamelize: false }) || kind;
}

/** An address may spell a person's name, so the ledger holds only this. */
export function digestOf(address: string): string {
  return sha256(address);
}

/** Where the Name table keeps the address of a club or a league. */
export function addressId(owner: string): string {
  return `address/${owner}`;
}

/** Reads a name's first address, so that claiming it need not wait for the database. */
export async function lookAtAddress(transaction: Transaction, kind: Kind, name: string): Promise<void> {
  await transaction.read(addressStream, `${kind}/${digestOf(slug(name, kind))}`);
}

/** Takes the first free address for a name, for good: `north-downs`, then `north-downs-2`, and so on. Gives its digest. */
export async function claimAddress(
  transaction: Transaction,
  kind: Kind,
  name: string,
  owner: string,
): Promise<string> {
  const stem = slug(name, kind);
  for (let attempt = 0; ; attempt++) {
    const address = stem + (NUMBERED[attempt] ?? `-${newId()}`);
    const digest = digestOf(address);
    const id = `${kind}/${digest}`;
    if (RESERVED.includes(address) || (await transaction.read(addressStream, id))) continue;
    transaction.append(addressStream, id, [{ type: 'AddressClaimed', owner }]);
    transaction.giveName(addressId(owner), address);
    return digest;
  }
}
