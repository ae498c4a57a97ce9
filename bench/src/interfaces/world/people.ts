import { hashPassword } from 'better-auth/crypto';
import { Database } from '@spellkeeper/database';
import { newId } from '../../../../apps/api/src/ledger/new-id';
import type { Hands } from './hands';

export const PASSWORD = 'a made-up password';
const SYLLABLES = 'al ber cor dun el fen gar hol is jun kel lor mar nor os pen quil ros sel thorn'.split(' ');

export const emailOf = (player: string): string => `${player}@example.org`;

/** The same key always gives the same word for one seed. */
export function madeUpWord({ chance }: Hands, key: string): string {
  const word = [1, 2, 3].map((place) => chance.pick(`${key}/${place}`, SYLLABLES)).join('');
  return word.charAt(0).toUpperCase() + word.slice(1);
}

let hashed: Promise<string> | undefined;

/** Accounts are outside the ledger. They are stored directly and share a password, since each hash takes 0.1 s. */
export async function signUp(hands: Hands, key: string, count: number): Promise<string[]> {
  const { prisma } = hands.application.get(Database);
  const password = await (hashed ??= hashPassword(PASSWORD));
  const ids = Array.from({ length: count }, () => newId());
  const times = { createdAt: new Date(), updatedAt: new Date() };
  const nameAt = (place: number): string =>
    `${madeUpWord(hands, `${key}/first/${place}`)} ${madeUpWord(hands, `${key}/last/${place}`)}`;
  await prisma.name.createMany({ data: ids.map((id, place) => ({ id, value: nameAt(place) })) });
  await prisma.user.createMany({
    data: ids.map((id) => ({
      id,
      playerId: id,
      name: '',
      email: emailOf(id),
      emailVerified: true,
      ...times,
    })),
  });
  await prisma.account.createMany({
    data: ids.map((id) => ({ id, userId: id, accountId: id, providerId: 'credential', password, ...times })),
  });
  return ids;
}
