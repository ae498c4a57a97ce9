import { existsSync } from 'node:fs';
import { withClient } from '../connection';
import { openDatabase } from '../database';
import { Prisma } from '../generated/client';
import { readMigrations } from '../migrations';
import { createTestDatabase, emptied } from '../testing';
import { backupLines, scratchFolder, writeLines } from '../testing/backup-file';
import { backUp } from './back-up';
import { writeNewFile } from './new-file';
import { loadBackup } from './restore';
import { LEFT_OUT } from './tables';
import { writeBackup } from './write-backup';

const AWKWARD = '"a\\b",\n\r\t{NULL} \'; -- \u202e\u2028 🐍';
const EVENTS = 1200;
const addEvents = (first, last) => `
  INSERT INTO "Event" SELECT n, 'game/1', n, 'Rolled', 1, 'ann', n, 'Roll', 0, 1800000000000 + n,
    '{"z": 1.0,  "a": "\\n"}', CASE WHEN n % 2 = 0 THEN 'salt' END, md5(n::text) FROM generate_series(${first}, ${last}) n`;

const path = scratchFolder();
const migration = (name, sql) => ({ name, sql, checksum: sql });
let source, target, database, older, newer, atBackup;

/** Every row that a backup should hold, of a new table too. */
async function contents({ pool }) {
  const tables = [...Object.keys(Prisma.ModelName), 'Token'].filter((table) => !LEFT_OUT.includes(table));
  const read = async (table) => [
    table,
    (await pool.query(`SELECT t::text FROM "${table}" t ORDER BY 1`)).rows,
  ];
  return Object.fromEntries(await Promise.all(tables.map(read)));
}

beforeAll(async () => {
  older = [
    ...(await readMigrations()),
    migration(
      '9001_tokens',
      `CREATE TABLE "Token" (id serial, "user" text REFERENCES "User", about json, share float8, at timestamp(3))`,
    ),
  ];
  newer = [
    ...older,
    migration(
      '9002_shouts',
      `CREATE TABLE shout AS SELECT upper(value) AS value FROM "Name" WHERE id = 'ann'`,
    ),
  ];
  [source, target] = await Promise.all([createTestDatabase(), emptied(createTestDatabase())]);
  database = await openDatabase(source.location, older);
  const { prisma, pool } = database;
  const times = { createdAt: new Date(), updatedAt: new Date() };
  await prisma.user.create({
    data: {
      id: 'u',
      name: '',
      email: 'ann@example.org',
      playerId: 'ann',
      guestPlayerIds: [AWKWARD, '', 'NULL'],
      ...times,
    },
  });
  await prisma.session.create({
    data: { id: 's', token: 't', userId: 'u', expiresAt: new Date(), ...times },
  });
  await prisma.name.createMany({
    data: [
      { id: 'ann', value: 'Ann' },
      { id: 'odd', value: AWKWARD },
    ],
  });
  await prisma.wordList.create({
    data: { id: 'list', packed: Uint8Array.from([0, 10, 92, 255]), open: true },
  });
  await prisma.checkpoint.create({ data: { id: 'process/1/turns', position: 9 } });
  await pool.query(`${addEvents(1, EVENTS)};
    INSERT INTO "Secret" SELECT n, n FROM generate_series(1, 1100) n;
    INSERT INTO "Token" ("user", about, share, at) VALUES ('u', 'null', 0.1::float8 + 0.2, now()), (NULL, NULL, NULL, NULL);
    CREATE TABLE notes AS SELECT 'the host''s own' AS note`);
  atBackup = await contents(database);

  // Between any two pages someone plays. On the embedded database that would hang if the backup held the session.
  let head = EVENTS;
  await writeNewFile(path('club'), (append) =>
    withClient(database.connection, (client) =>
      writeBackup(client, async (bytes) => {
        await pool.query(
          `${addEvents(++head, head)}; UPDATE "Name" SET value = 'Changed'; DELETE FROM "Secret"`,
        );
        await append(bytes);
      }),
    ),
  );
});

afterAll(async () => {
  await database.close();
  await Promise.all([source.drop(), target.drop()]);
});

it('leaves no cursor open when a backup fails', async () => {
  await withClient(database.connection, async (client) => {
    await expect(writeBackup(client, () => Promise.reject(new Error('Full.')))).rejects.toThrow('Full.');
    expect((await client.query('SELECT name FROM pg_cursors WHERE is_holdable')).rows).toEqual([]);
  });
});

it('restores nothing if a late row does not fit', async () => {
  const lines = [
    ...(await backupLines(path('club'))),
    { table: 'Name', columns: ['id', 'value'] },
    ['ann', 'Again'],
  ];
  await expect(loadBackup(await writeLines(path('misfit'), lines), target.location, newer)).rejects.toThrow(
    /does not fit .*duplicate key.* nothing was restored/,
  );
});

it('then restores every row as it was at one moment, under a later release, whose migration sees them', async () => {
  expect(await loadBackup(path('club'), target.location, newer)).toMatchObject({
    events: EVENTS,
    foreignTables: ['notes'],
  });
  await expect(loadBackup(path('club'), target.location, newer)).rejects.toThrow(/already .* left untouched/);

  const restored = await openDatabase(target.location, newer);
  const rows = async (sql) => (await restored.pool.query(sql)).rows;
  try {
    expect(await contents(restored)).toEqual(atBackup);
    expect(await rows('SELECT * FROM shout')).toEqual([{ value: 'ANN' }]);
    expect(await rows('SELECT id FROM "Checkpoint"')).toEqual([{ id: 'restored' }]);
    expect(await rows('INSERT INTO "Token" DEFAULT VALUES RETURNING id')).toEqual([{ id: 3 }]);
    await expect(rows('DELETE FROM "Event"')).rejects.toThrow('immutable');
  } finally {
    await restored.close();
  }
});

it('refuses to back up a newer release’s database', async () => {
  await expect(backUp(target.location, path('newer'))).rejects.toThrow(/newer release .*9001_tokens/);
  expect(existsSync(path('newer'))).toBe(false);
});
