import pg from 'pg';
import manifest from 'spellkeeper/package.json' with { type: 'json' };
import { withBackend, type DatabaseLocation } from '../location';
import { applyMigrations, lockMigrations, readMigrations, type Migration } from '../migrations';
import { inTransaction } from '../transaction';
import { BackupError } from './backup-error';
import type { Heading, Page } from './format';
import { fromNewerRelease, readBackup } from './read-backup';
import { readTables, type TableShape } from './tables';

/** The checkpoint that commits with restored rows. Until it is removed, the application has not taken them in hand. */
export const RESTORED = 'restored';

const SERIAL_COLUMNS = `
  SELECT format('SELECT setval(%L, max(%I)) FROM %I', sequence, column_name, table_name) AS sql
  FROM information_schema.columns, pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) AS sequence
  WHERE table_schema = 'public' AND sequence IS NOT NULL`;

/** Those that no constraint rests on. Making one from a full table costs far less than keeping it up row by row. */
const LOOSE_INDEXES = `
  SELECT format('DROP INDEX %s', indexrelid::regclass) AS drop, pg_get_indexdef(indexrelid) AS create
  FROM pg_index JOIN pg_class c ON c.oid = indrelid
  WHERE relnamespace = 'public'::regnamespace AND NOT EXISTS (SELECT FROM pg_constraint WHERE conindid = indexrelid)
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')`;

export interface Loaded extends Heading {
  /** Tables that someone had added to the database, and that no migration makes. They are not restored. */
  readonly foreignTables: readonly string[];
}

/** Reads a whole backup, and throws a BackupError unless it is sound and this release can restore it. */
export async function checkBackup(path: string, migrations?: readonly Migration[]): Promise<Heading> {
  const heading = await readBackup(path);
  const known = migrations ?? (await readMigrations());
  const unknown = heading.migrations.find((name, place) => known[place]?.name !== name);
  if (unknown) throw fromNewerRelease(path, `it has the migration ${unknown}`);
  if (heading.release.localeCompare(manifest.version, 'en', { numeric: true }) > 0)
    throw fromNewerRelease(path, `${heading.release}, and this is ${manifest.version}`);
  return heading;
}

/** Makes the tables as they were at the backup, fills them and brings them up to date, all in one transaction. */
export async function loadBackup(
  path: string,
  location: DatabaseLocation,
  ours?: readonly Migration[],
): Promise<Loaded> {
  const migrations = ours ?? (await readMigrations());
  const heading = await checkBackup(path, migrations);
  const foreignTables = new Set<string>();
  await withBackend(location, (client) =>
    inTransaction(client, async () => {
      await lockMigrations(client);
      if ((await readTables(client)).length > 0) throw inUse(location);
      await applyMigrations(client, migrations.slice(0, heading.migrations.length));
      await loadRows(client, path, (table) => foreignTables.add(table));
      await applyMigrations(client, migrations);
      await client.query('INSERT INTO "Checkpoint" VALUES ($1, $2)', [RESTORED, heading.events]);
    }),
  );
  return { ...heading, foreignTables: [...foreignTables] };
}

async function loadRows(
  client: pg.ClientBase,
  path: string,
  onForeign: (table: string) => void,
): Promise<void> {
  const tables = await readTables(client);
  const misfit = (why: string): BackupError =>
    new BackupError(`${path} does not fit this release's tables (${why}), so nothing was restored.`);

  const explain = (error: unknown): never => {
    // SQLSTATE classes 22 and 23: the rows themselves are at fault.
    throw error instanceof pg.DatabaseError && /^2[23]/.test(error.code ?? '')
      ? misfit(error.message)
      : error;
  };

  const indexes = (await client.query<{ drop: string; create: string }>(LOOSE_INDEXES)).rows;
  await client.query(indexes.map(({ drop }) => drop).join(';'));
  await readBackup(path, async (page) => {
    const table = tables.find(({ name }) => name === page.table);
    if (!table) return onForeign(page.table);
    const stray = page.columns.find((column) => !table.columns.includes(column));
    if (stray !== undefined) throw misfit(`${page.table} has no column ${stray}`);
    await insert(client, table, page).catch(explain);
  });
  await client.query(indexes.map(({ create }) => create).join(';')).catch(explain);
  for (const { sql } of (await client.query<{ sql: string }>(SERIAL_COLUMNS)).rows) await client.query(sql);
}

async function insert(client: pg.ClientBase, table: TableShape, { columns, rows }: Page): Promise<void> {
  const typed = columns.map(
    (column, place) => `(cells ->> ${place})::${table.types[table.columns.indexOf(column)]}`,
  );
  await client.query(
    `INSERT INTO ${pg.escapeIdentifier(table.name)} (${columns.map(pg.escapeIdentifier).join()})
     SELECT ${typed.join()} FROM jsonb_array_elements($1) AS cells`,
    [JSON.stringify(rows)],
  );
}

function inUse(location: DatabaseLocation): BackupError {
  return new BackupError(
    'folder' in location
      ? `The folder ${location.folder} already holds a database, so it was left untouched. Restore into a new folder with --data.`
      : 'The database at DATABASE_URL already has tables, so it was left untouched. Restore into a new one, made with createdb.',
  );
}
