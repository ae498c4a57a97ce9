import type { Database, User } from '@spellkeeper/database';
import type { Actor, GlobalRole } from '../policy/actor';

export type Identity = Pick<User, 'playerId' | 'guestPlayerIds' | 'isAnonymous' | 'isAdministrator'> & {
  readonly claimedIds: readonly string[];
};

/** The columns of an `Identity`, in a query of the User table. */
export const IDENTITY = `"playerId", "guestPlayerIds", "isAnonymous", "isAdministrator",
  ARRAY(SELECT n."id" FROM "NamedPlayer" n WHERE n."account" = "playerId" ORDER BY n."claimed") AS "claimedIds"`;

export function actorFrom(user: Identity): Actor {
  const { playerId, guestPlayerIds, claimedIds } = user;
  return { id: playerId, playerIds: [playerId, ...guestPlayerIds, ...claimedIds], roles: rolesOf(user) };
}

/** The users behind these player ids, whether each is their own, a guest's or a name that they have claimed. */
export async function findOwners(
  { pool }: Database,
  players: readonly string[],
): Promise<(Identity & { asked: string })[]> {
  const { rows } = await pool.query<Identity & { asked: string }>(
    `SELECT asked, ${IDENTITY} FROM unnest($1::text[]) asked
     JOIN "User" ON "playerId" = coalesce(
       (SELECT "account" FROM "NamedPlayer" WHERE "id" = asked),
       (SELECT "playerId" FROM "User" WHERE "guestPlayerIds" @> ARRAY[asked]),
       asked)`,
    [players],
  );
  return rows;
}

function rolesOf({ isAnonymous, isAdministrator }: Identity): GlobalRole[] {
  if (isAnonymous) return ['guest'];
  return isAdministrator ? ['member', 'administrator'] : ['member'];
}
