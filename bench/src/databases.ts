import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { startPostgres } from '../../scripts/postgres-server.js';

let server: Promise<{ url: string }> | undefined;

/** An empty database on the benchmark's own server, which starts when it is first needed and goes when this process does. */
export async function withDatabase<Result>(use: (url: string) => Promise<Result>): Promise<Result> {
  const { url } = await (server ??= startPostgres());
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query('CREATE DATABASE trial');
    const result = await use(Object.assign(new URL(url), { pathname: 'trial' }).href);
    // This also makes a checkpoint, so the next trial does not pay for this one's writes.
    await client.query('DROP DATABASE trial WITH (FORCE)');
    return result;
  } finally {
    await client.end();
  }
}

/** An empty folder for the embedded database, on the same disk as the server's. */
export async function withFolder<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'spellkeeper-bench-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.once('exit', remove);
  try {
    return await use(folder);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
