import type pg from 'pg';
import { readCheckpoint } from '../checkpoints';
import { readHead, readRange, type Sql } from '../event-store';
import type { Projection } from '../projections/projection';
import { RowBatch } from '../projections/row-batch';
import { typesOf } from '../reactions';
import type { StoredEvent } from '../stream';

const STRIDE = 20_000;
const MOST_ROWS = 10;

interface Folding {
  readonly projection: Projection;
  /** How far its stored tables have read. */
  readonly reached: number;
  failure: string | null;
}

/**
 * Folds the ledger again into temporary tables, as far as each projection has read, and gives a sentence for each of the
 * first rows that differ from the stored ones. It works in one snapshot and then rolls back, so the server can stay up.
 */
export async function compareWithFreshFold(
  pool: pg.Pool,
  projections: readonly Projection[],
  onProgress: (position: number) => void,
): Promise<string[]> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ');
    return await compare(client, projections, onProgress);
  } finally {
    await client.query('ROLLBACK').finally(() => client.release());
  }
}

async function compare(
  sql: Sql,
  projections: readonly Projection[],
  onProgress: (position: number) => void,
): Promise<string[]> {
  const head = await readHead(sql);
  const foldings: Folding[] = [];
  for (const projection of projections) foldings.push(await begin(sql, projection, head));

  const types = typesOf(projections.flatMap(({ reactions }) => reactions));
  for (let from = 0; from < head; from += STRIDE) {
    const events = await readRange(sql, from, from + STRIDE, types);
    for (const folding of foldings) folding.failure ??= await fold(sql, folding, events);
    onProgress(Math.min(head, from + STRIDE));
  }

  const differences: string[] = [];
  for (const { projection, failure } of foldings) {
    if (failure) differences.push(`The ${projection.name} read model ${failure}`);
    else for (const table of projection.tables) differences.push(...(await differingRows(sql, table)));
  }
  return differences;
}

async function begin(sql: Sql, projection: Projection, head: number): Promise<Folding> {
  for (const table of projection.tables)
    await sql.query(`CREATE TEMPORARY TABLE "${table}" (LIKE public."${table}", PRIMARY KEY ("id"))`);
  const reached = await readCheckpoint(sql, `projection/${projection.name}`);
  const failure = reached > head ? `has seen ${reached} events, and the ledger now ends at ${head}.` : null;
  return { projection, reached, failure };
}

/** Says why, if it fails. The savepoint lets the other projections go on. */
async function fold(
  sql: Sql,
  { projection, reached }: Folding,
  events: readonly StoredEvent[],
): Promise<string | null> {
  await sql.query('SAVEPOINT fold');
  try {
    const seen = events.filter(({ position }) => position <= reached);
    await new RowBatch(projection, seen).write(sql, 'pg_temp');
    await sql.query('RELEASE fold');
    return null;
  } catch (error) {
    await sql.query('ROLLBACK TO fold');
    return `cannot be built again. ${error instanceof Error ? error.message : ''}`;
  }
}

/** Only rows whose bytes differ are turned into JSON, which then has the last word. */
async function differingRows(sql: Sql, table: string): Promise<string[]> {
  const { rows } = await sql.query<{ id: string; stored: boolean; fresh: boolean; columns: string[] }>(
    `WITH unlike AS MATERIALIZED (
       SELECT "id", to_jsonb(s) AS stored, to_jsonb(f) AS fresh
       FROM public."${table}" s FULL JOIN pg_temp."${table}" f USING ("id") WHERE (s *= f) IS NOT TRUE)
     SELECT "id", stored IS NOT NULL AS stored, fresh IS NOT NULL AS fresh,
       ARRAY(SELECT key FROM jsonb_each(stored) WHERE value IS DISTINCT FROM fresh -> key) AS columns
     FROM unlike WHERE stored IS DISTINCT FROM fresh ORDER BY "id" LIMIT ${MOST_ROWS}`,
  );
  return rows.map(({ id, stored, fresh, columns }) => {
    if (!stored) return `The table ${table} lacks the row ${id}, which the events give.`;
    if (!fresh) return `The table ${table} has a row ${id}, which the events do not give.`;
    return `The row ${id} of the table ${table} differs from what the events give, in ${columns.join(', ')}.`;
  });
}
