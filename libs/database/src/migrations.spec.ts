import { execFileSync } from 'node:child_process';
import { openDatabase } from './database';
import { migrate, readMigrations } from './migrations';
import { packageRoot } from './package-root';
import { createTestDatabase } from './testing';

const DESCRIBE_SCHEMA = `
  WITH here AS (SELECT 'public'::regnamespace::oid AS id)
  SELECT concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default, collation_name) AS line
    FROM information_schema.columns WHERE table_schema = 'public'
  UNION SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
  UNION SELECT conname || ' ' || pg_get_constraintdef(oid) FROM pg_constraint, here WHERE connamespace = id
  UNION SELECT pg_get_functiondef(oid) FROM pg_proc, here WHERE pronamespace = id
  UNION SELECT pg_get_triggerdef(oid) FROM pg_trigger WHERE NOT tgisinternal
  UNION SELECT concat_ws(' ', enumtypid::regtype, enumlabel) FROM pg_enum
  ORDER BY line`;

let test, database, client, released;

beforeAll(async () => {
  test = await createTestDatabase();
  database = await openDatabase(test.location);
  client = await database.pool.connect();
  released = await readMigrations();
});

afterAll(async () => {
  client.release();
  await database.close();
  await test.drop();
});

const migration = (name, sql) => ({ name, sql, checksum: sql });
const describeSchema = async () => (await client.query(DESCRIBE_SCHEMA)).rows.map(({ line }) => line);

it('gives just what prisma/schema and prisma/sql describe (if not, run `npm run db:schema`)', async () => {
  const wanted = execFileSync(process.execPath, ['scripts/schema-sql.js'], { cwd: packageRoot });
  await client.query('BEGIN; DROP TABLE _migration');
  const migrated = await describeSchema();
  await client.query(`DROP SCHEMA public CASCADE; ${wanted}`);
  const described = await describeSchema();
  await client.query('ROLLBACK');

  expect(migrated).toEqual(described);
  expect(migrated).not.toEqual([]);
});

it('applies none of the new migrations if one fails', async () => {
  const before = await describeSchema();
  const added = [migration('9001_good', 'CREATE TABLE good (id int)'), migration('9002_bad', 'NONSENSE')];

  await expect(migrate(client, [...released, ...added])).rejects.toMatchObject({ code: '42601' });

  expect(await describeSchema()).toEqual(before);
});

it('refuses data made by a different version of a migration, and adds nothing to it', async () => {
  const before = await describeSchema();
  const edited = released.map((each) => ({ ...each, checksum: 'edited' }));

  await expect(
    migrate(client, [...edited, migration('9001_more', 'CREATE TABLE more (id int)')]),
  ).rejects.toThrow(/different version of the migration 0001_initial/);

  expect(await describeSchema()).toEqual(before);
});

it('applies a new migration once when several start together, after which the older release is refused', async () => {
  const own = await createTestDatabase();
  const newer = await openDatabase(own.location);
  const migrations = [...released, migration('9001_later', 'CREATE TABLE later AS SELECT 1 AS id')];
  const starters = await Promise.all([1, 2, 3].map(() => newer.pool.connect()));

  await Promise.all(starters.map((starter) => migrate(starter, migrations).finally(() => starter.release())));

  expect((await newer.pool.query('SELECT * FROM later')).rows).toEqual([{ id: 1 }]);
  await newer.close();
  await expect(openDatabase(own.location)).rejects.toMatchObject({
    name: 'StartupError',
    message: expect.stringMatching(/newer release .*9001_later.* left untouched/),
  });
  await own.drop();
});
