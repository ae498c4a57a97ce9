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

// Every move waits while a checkpoint is taken. Putting one off risks nothing: a start after a crash replays the log.
const CHECKPOINT_IS_DUE = `
  SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_lsn() - redo_lsn > pg_size_bytes('16MB')`;

/** Vacuums and checkpoints when they are due, as a server's background processes would. Returns how to stop. */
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
    if ((await client.query(CHECKPOINT_IS_DUE)).rowCount) await client.query('CHECKPOINT');
  } finally {
    await client.end();
  }
}
