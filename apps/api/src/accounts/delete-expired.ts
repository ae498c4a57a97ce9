import type { ClientBase } from 'pg';

/** better-auth deletes an expired session only if its browser comes back with it. */
export async function deleteExpired(client: Pick<ClientBase, 'query'>): Promise<void> {
  await client.query(`
    DELETE FROM "Session" WHERE "expiresAt" <= now() AT TIME ZONE 'UTC';
    DELETE FROM "AccountLink" WHERE "expiresAt" <= now() AT TIME ZONE 'UTC'`);
}
