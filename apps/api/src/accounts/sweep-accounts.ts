import type { ClientBase } from 'pg';

/**
 * better-auth deletes an expired session only if its browser comes back, and never deletes a guest. A guest with no
 * session has no way back in. Their name and their games stay.
 */
export async function sweepAccounts(client: Pick<ClientBase, 'query'>): Promise<void> {
  await client.query(`
    DELETE FROM "Session" WHERE "expiresAt" <= now() AT TIME ZONE 'UTC';
    DELETE FROM "AccountLink" WHERE "expiresAt" <= now() AT TIME ZONE 'UTC';
    DELETE FROM "User" u WHERE "isAnonymous" AND "createdAt" < now() AT TIME ZONE 'UTC' - interval '1 hour'
      AND NOT EXISTS (SELECT FROM "Session" WHERE "userId" = u."id")`);
}
