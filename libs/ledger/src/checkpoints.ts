import type { Sql } from './event-store';

export async function readCheckpoint(sql: Sql, id: string): Promise<number> {
  const { rows } = await sql.query<{ position: string }>(
    'SELECT "position" FROM "Checkpoint" WHERE "id" = $1',
    [id],
  );
  return Number(rows[0]?.position ?? 0);
}

/** Reads a checkpoint and holds it until the transaction ends, so that one instance at a time moves it. */
export async function lockCheckpoint(sql: Sql, id: string): Promise<number> {
  const { rows } = await sql.query<{ position: string }>(
    `INSERT INTO "Checkpoint" AS c VALUES ($1, 0) ON CONFLICT ("id") DO UPDATE SET "position" = c."position" RETURNING "position"`,
    [id],
  );
  return Number(rows[0]?.position);
}

/** Its transaction will not wait for the disk: if a crash loses it, the ledger gives the same again. */
export async function writeCheckpoint(sql: Sql, id: string, position: number): Promise<void> {
  await sql.query(
    `INSERT INTO "Checkpoint" SELECT $1, $2 FROM set_config('synchronous_commit', 'off', true)
     ON CONFLICT ("id") DO UPDATE SET "position" = $2`,
    [id, position],
  );
}
