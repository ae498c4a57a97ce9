import type pg from 'pg';
import { readCheckpoint } from '../checkpoints';
import { readHead, readRange, type Sql } from '../event-store';
import type { Projection } from '../projections/projection';
import { RowBatch } from '../projections/row-batch';
import { typesOf } from '../reactions';

const STRIDE = 20_000;
const MOST_ROWS = 10;

/**
 * Folds the ledger again into temporary tables, as far as a projection has read, and gives a sentence for each of the
 * first rows that differ from the stored ones. It works in one snapshot and then rolls back, so the server can stay up.
 */
export async function compareWithFreshFold(pool: pg.Pool, projection: Projection): Promise<string[]> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
    return await compare(client, projection);
  } finally {
    await client.query('ROLLBACK').finally(() => client.release());
  }
}

async function compare(sql: Sql, projection: Projection): Promise<string[]> {
  const { name, tables, reactions } = projection;
  const [reached, head] = [await readCheckpoint(sql, `projection/${name}`), await readHead(sql)];
  if (reached > head)
    return [`The ${name} read model has seen ${reached} events, and the ledger now ends at ${head}.`];
  for (const table of tables)
    await sql.query(`CREATE TEMPORARY TABLE "${table}" (LIKE public."${table}" INCLUDING ALL)`);
  try {
    for (let from = 0; from < reached; from += STRIDE) {
      const events = await readRange(sql, from, Math.min(reached, from + STRIDE), typesOf(reactions));
      await new RowBatch(projection, events).write(sql, 'pg_temp');
    }
  } catch (error) {
    return [`The ${name} read model cannot be built again. ${error instanceof Error ? error.message : ''}`];
  }
  const differences: string[] = [];
  for (const table of tables) differences.push(...(await differingRows(sql, table)));
  return differences;
}

async function differingRows(sql: Sql, table: string): Promise<string[]> {
  const { rows } = await sql.query<{ id: string; stored: boolean; fresh: boolean; columns: string[] }>(
    `SELECT "id", s.row IS NOT NULL AS stored, f.row IS NOT NULL AS fresh,
       ARRAY(SELECT key FROM jsonb_each(s.row) WHERE value IS DISTINCT FROM f.row -> key) AS columns
     FROM (SELECT "id", to_jsonb(t) AS row FROM public."${table}" t) s
     FULL JOIN (SELECT "id", to_jsonb(t) AS row FROM pg_temp."${table}" t) f USING ("id")
     WHERE s.row IS DISTINCT FROM f.row ORDER BY "id" LIMIT ${MOST_ROWS}`,
  );
  return rows.map(({ id, stored, fresh, columns }) => {
    if (!stored) return `The table ${table} lacks the row ${id}, which the events give.`;
    if (!fresh) return `The table ${table} has a row ${id}, which the events do not give.`;
    return `The row ${id} of the table ${table} differs from what the events give, in ${columns.join(', ')}.`;
  });
}
