import { createHash, randomUUID } from 'node:crypto';
import { cpSync, existsSync } from 'node:fs';
import { mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import pg from 'pg';
import { openDatabase } from '../database';
import { withBackend, type DatabaseLocation } from '../location';
import { readMigrations } from '../migrations';
import { packageRoot } from '../package-root';

export interface TestDatabase<Location = DatabaseLocation> {
  readonly location: Location;
  drop(): Promise<void>;
}

// Reinstalling, as a new PGlite needs, empties this too.
const CACHE = join(packageRoot, 'node_modules', '.cache', 'test-databases');

/** A fresh, migrated, closed database: on the server at TEST_DATABASE_URL if that is set, or else embedded. */
export function createTestDatabase(): Promise<TestDatabase> {
  const server = process.env.TEST_DATABASE_URL;
  return server ? createOnServer(server) : createEmbeddedTestDatabase();
}

/** Takes every table out of a test database, as a restore needs. It is much quicker than making a new embedded one. */
export async function emptied<Made extends TestDatabase>(making: Promise<Made>): Promise<Made> {
  const database = await making;
  await withBackend(database.location, async (client) => {
    await client.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  });
  return database;
}

export async function createEmbeddedTestDatabase(): Promise<TestDatabase<{ folder: string }>> {
  const folder = await mkdtemp(join(tmpdir(), 'spellkeeper-test-'));
  cpSync(await preparedFolder(), folder, { recursive: true });
  return { location: { folder }, drop: () => rm(folder, { recursive: true, force: true }) };
}

async function preparedFolder(): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(await readMigrations()));
  const folder = join(CACHE, hash.digest('hex').slice(0, 16));
  await mkdir(CACHE, { recursive: true });
  const lock = await open(`${folder}.lock`, 'a');
  try {
    while (!tryLock(lock.fd)) await sleep(50);
    if (!existsSync(folder)) {
      await (await openDatabase({ folder: `${folder}.draft` })).close();
      await rename(`${folder}.draft`, folder);
    }
    return folder;
  } finally {
    await lock.close();
  }
}

async function createOnServer(server: string): Promise<TestDatabase> {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const location = { url: Object.assign(new URL(server), { pathname: name }).href };
  await administer(server, `CREATE DATABASE ${name}`);
  await (await openDatabase(location)).close();
  return { location, drop: () => administer(server, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}

async function administer(server: string, sql: string): Promise<void> {
  const client = new pg.Client(server);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
