import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';
import { packageRoot } from './package-root';
import { StartupError } from './startup-error';
import { inTransaction } from './transaction';

export interface Migration {
  readonly name: string;
  readonly sql: string;
  readonly checksum: string;
}

type AppliedMigration = Omit<Migration, 'sql'>;

/** The migrations in prisma/migrations, oldest first. */
export async function readMigrations(): Promise<Migration[]> {
  const folder = join(packageRoot, 'prisma', 'migrations');
  const names = (await readdir(folder)).filter((name) => /^\d/.test(name)).sort();
  return Promise.all(
    names.map(async (name) => {
      const sql = await readFile(join(folder, name, 'migration.sql'), 'utf8');
      return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') };
    }),
  );
}

/** Applies every migration that the database lacks, or none. Processes that start together take turns. */
export function migrate(client: pg.ClientBase, migrations: readonly Migration[]): Promise<void> {
  return inTransaction(client, async () => {
    await lockMigrations(client);
    await applyMigrations(client, migrations);
  });
}

export async function lockMigrations(client: pg.ClientBase): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(hashtext('spellkeeper'), hashtext('migrations'))`);
}

/** Within a transaction that has the lock. */
export async function applyMigrations(
  client: pg.ClientBase,
  migrations: readonly Migration[],
): Promise<void> {
  await client.query('CREATE TABLE IF NOT EXISTS _migration (name text PRIMARY KEY, checksum text NOT NULL)');
  for (const { name, sql, checksum } of stillToApply(migrations, await appliedMigrations(client))) {
    await client.query(sql);
    await client.query('INSERT INTO _migration (name, checksum) VALUES ($1, $2)', [name, checksum]);
  }
}

/** Oldest first. */
export async function appliedMigrations(client: pg.ClientBase): Promise<AppliedMigration[]> {
  const table = await client.query(`SELECT WHERE to_regclass('_migration') IS NOT NULL`);
  if (table.rowCount === 0) return [];
  return (await client.query<AppliedMigration>('SELECT name, checksum FROM _migration ORDER BY name')).rows;
}

/** Throws if the database has had a migration that is not one of these. */
export function stillToApply(
  migrations: readonly Migration[],
  applied: readonly AppliedMigration[],
): Migration[] {
  for (const { name, checksum } of applied) {
    const ours = migrations.find((migration) => migration.name === name);
    if (!ours) {
      throw new StartupError(
        `This database was written by a newer release of Spellkeeper (it has the migration ${name}), so it was left untouched. Upgrade Spellkeeper to open it.`,
      );
    }
    if (ours.checksum !== checksum) {
      throw new StartupError(
        `This database was made with a different version of the migration ${name}, so it was left untouched. Open it with the release that made it, or start with an empty database.`,
      );
    }
  }
  return migrations.filter(({ name }) => !applied.some((migration) => migration.name === name));
}
