import pg from 'pg';
import { messageOf } from '../startup-error';

// The thresholds are those of autovacuum, which a single-process PostgreSQL does not run.
const CHORES = `
  SELECT chore || ' ' || oid::regclass AS statement
  FROM pg_class, LATERAL (VALUES
    ('VACUUM', pg_stat_get_dead_tuples(oid) > 50 + 0.2 * reltuples
      OR pg_stat_get_ins_since_vacuum(oid) > 1000 + 0.2 * reltuples
      OR age(relfrozenxid) > 200000000),
    ('ANALYZE', pg_stat_get_mod_since_analyze(oid) > 50 + 0.1 * reltuples AND relnamespace <> 'pg_catalog'::regnamespace)
  ) AS chores (chore, is_due)
  WHERE relkind = 'r' AND is_due`;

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
    const chores = await client.query<{ statement: string }>(CHORES);
    // One at a time, so that players' moves get their turn in between.
    for (const { statement } of chores.rows) await client.query(statement);
    if ((await client.query(CHECKPOINT_IS_DUE)).rowCount) await client.query('CHECKPOINT');
  } finally {
    await client.end();
  }
}
