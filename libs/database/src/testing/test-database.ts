import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openDatabase } from '../database';
import { withBackend, type DatabaseLocation } from '../location';
import { keepEngineCompiled } from './compiled-engine';
import { preparedFolder, type Addition } from './prepared-folder';

export interface TestDatabase<Location = DatabaseLocation> {
  readonly location: Location;
  drop(): Promise<void>;
}

/** A fresh, migrated, closed database: on the server at TEST_DATABASE_URL if that is set, or else embedded. */
export function createTestDatabase(addition?: Addition): Promise<TestDatabase> {
  const server = process.env.TEST_DATABASE_URL;
  return server ? createOnServer(server) : createEmbeddedTestDatabase(addition);
}

/** Takes every table out of a test database, as a restore needs. It is much quicker than making a new embedded one. */
export async function emptied<Made extends TestDatabase>(making: Promise<Made>): Promise<Made> {
  const database = await making;
  await withBackend(database.location, async (client) => {
    await client.query('DROP SCHEMA public CASCADE; CREATE SCHEMA public');
  });
  return database;
}

export async function createEmbeddedTestDatabase(
  addition?: Addition,
): Promise<TestDatabase<{ folder: string }>> {
  await keepEngineCompiled();
  const folder = await mkdtemp(join(tmpdir(), 'spellkeeper-test-'));
  cpSync(await preparedFolder(addition), folder, { recursive: true });
  return { location: { folder }, drop: () => rm(folder, { recursive: true, force: true }) };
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
