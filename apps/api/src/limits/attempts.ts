import type { Database } from '@spellkeeper/database';
import { sha256 } from '@spellkeeper/digest';

/** So many attempts, in a window that ends at `until`. */
export interface Attempts {
  readonly id: string;
  readonly count: number;
  readonly until: number;
}

/** A window that ends so much later than a new one would was opened before the clock was set back. */
export const SET_BACK_MS = 60_000;

const ENDED = `a."until" <= $4 OR a."until" > excluded."until" + ${SET_BACK_MS}`;

/** A key may hold someone's address, and be of any length. */
export function attemptsId(limit: string, key: string): string {
  return sha256(`${limit} ${key}`);
}

/** Adds to the counts that all instances share, and gives the totals. A window that has ended starts again. */
export async function addAttempts(
  { pool }: Database,
  added: readonly Attempts[],
  now: number,
): Promise<Attempts[]> {
  // In order, so that two instances cannot each hold a row that the other waits for.
  const { rows } = await pool.query<Attempts>(
    `INSERT INTO "Attempt" AS a ("id", "count", "until")
     SELECT * FROM unnest($1::text[], $2::int[], $3::bigint[]) ORDER BY 1
     ON CONFLICT ("id") DO UPDATE SET
       "count" = excluded."count" + CASE WHEN ${ENDED} THEN 0 ELSE a."count" END,
       "until" = CASE WHEN ${ENDED} THEN excluded."until" ELSE a."until" END
     RETURNING "id", "count", "until"::float8`,
    [added.map(({ id }) => id), added.map(({ count }) => count), added.map(({ until }) => until), now],
  );
  return rows;
}

export async function sweepAttempts({ pool }: Database, now: number): Promise<void> {
  await pool.query(
    'DELETE FROM "Attempt" WHERE "id" IN (SELECT "id" FROM "Attempt" WHERE "until" <= $1 FOR UPDATE SKIP LOCKED)',
    [now],
  );
}
