import pg from 'pg';
import { messageOf } from '../startup-error';

// The thresholds are those of autovacuum, which a single-process PostgreSQL does not run.
const TABLES_TO_VACUUM = `
  SELECT relid::regclass::text AS name
  FROM pg_stat_all_tables JOIN pg_class ON pg_class.oid = relid
  WHERE relkind = 'r' AND (
    n_dead_tup > 50 + 0.2 * reltuples
    OR (n_mod_since_analyze > 50 + 0.1 * reltuples AND schemaname <> 'pg_catalog')
    OR age(relfrozenxid) > 200000000
  )`;

/** Vacuums and checkpoints at intervals, as a server's background processes would. Returns how to stop. */
export function scheduleUpkeep(connection: pg.PoolConfig, everyMs: number): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= tidy(connection)
      .catch((error: unknown) => {
        process.emitWarning(`The embedded database could not be tidied: ${messageOf(error)}`);
      })
      .finally(() => (running = undefined));
  }, everyMs);

  return async () => {
    clearInterval(timer);
    await running;
  };
}

async function tidy(connection: pg.PoolConfig): Promise<void> {
  const client = new pg.Client(connection);
  await client.connect();
  try {
    const tables = await client.query<{ name: string }>(TABLES_TO_VACUUM);
    // One table a statement, so that players' moves get their turn in between.
    for (const { name } of tables.rows) await client.query(`VACUUM (ANALYZE) ${name}`);
    await client.query('CHECKPOINT');
  } finally {
    await client.end();
  }
}
