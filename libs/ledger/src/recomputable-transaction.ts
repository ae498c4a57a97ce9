import type pg from 'pg';

/** A transaction that does not wait for the disk: if a crash loses it, the ledger gives the same again. */
export async function inRecomputableTransaction<Result>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN; SET LOCAL synchronous_commit = off');
    const result = await work(client);
    await client.query('COMMIT');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, and works whatever state it is in.
    client.release(true);
    throw error;
  }
}
