import { createPostgresBackend, Queue, setDefaultBackendFactory, Worker } from 'bullmq';
import { once } from 'node:events';
import pg from 'pg';
import { openDatabase } from './database';
import { createTestDatabase } from './testing';

let test, database;

beforeAll(async () => {
  test = await createTestDatabase();
  database = await openDatabase(test.location);
  await database.pool.query('CREATE TABLE tally (name text PRIMARY KEY, points int NOT NULL)');
});

afterAll(async () => {
  await database.close();
  await test.drop();
});

const rowsOf = async (sql, values?) => (await database.pool.query(sql, values)).rows;
const pointsOf = async (name) =>
  (await rowsOf('SELECT points FROM tally WHERE name = $1', [name]))[0]?.points;

async function connect(settings = {}) {
  const client = new pg.Client({ ...database.connection, ...settings });
  await client.connect();
  return client;
}

it('keeps the transactions of many clients apart', async () => {
  await rowsOf(`INSERT INTO tally VALUES ('shared', 0)`);
  const addOne = (undo) =>
    database.prisma.$transaction(async (transaction) => {
      const [{ points }] =
        await transaction.$queryRaw`SELECT points FROM tally WHERE name = 'shared' FOR UPDATE`;
      await transaction.$executeRaw`UPDATE tally SET points = ${points + 1} WHERE name = 'shared'`;
      if (undo) throw new Error('undone');
    });

  await Promise.allSettled(Array.from({ length: 90 }, (_, turn) => addOne(turn % 3 === 0)));

  expect(await pointsOf('shared')).toBe(60);
});

it('gives each answer to its own query when others fail around it', async () => {
  const divisors = Array.from({ length: 60 }, (_, turn) => turn % 3);

  const answers = await Promise.all(
    divisors.map((divisor) =>
      rowsOf('SELECT 10 / $1::int AS share', [divisor]).then(
        ([row]) => row.share,
        (error) => error.code,
      ),
    ),
  );

  expect(answers).toEqual(divisors.map((divisor) => ['22012', 10, 5][divisor]));
});

it('reports a failure at commit, and carries on with the same client', async () => {
  const client = await connect();
  await client.query('CREATE TABLE late (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)');

  await expect(client.query('INSERT INTO late VALUES ($1), ($1)', [1])).rejects.toMatchObject({
    code: '23505',
  });

  expect((await client.query('SELECT * FROM late')).rows).toEqual([]);
  await client.end();
});

it('carries megabytes each way', async () => {
  const text = 'wyrd ✦ '.repeat(500_000);
  expect((await rowsOf('SELECT $1::text AS text', [text]))[0].text === text).toBe(true);
});

it('undoes the transaction of a client that goes away', async () => {
  const client = await connect();
  await client.query(`BEGIN; INSERT INTO tally VALUES ('abandoned', 1)`);
  await client.end();

  expect(await pointsOf('abandoned')).toBeUndefined();
});

it('keeps SET LOCAL within its transaction', async () => {
  const client = await connect();
  await client.query(`BEGIN; SET LOCAL search_path = elsewhere`);
  const outside = rowsOf('SELECT count(*) FROM tally');
  const inside = await client.query('SHOW search_path');
  await client.query('COMMIT');
  await client.end();

  expect(inside.rows).toEqual([{ search_path: 'elsewhere' }]);
  expect(await outside).toHaveLength(1);
});

it('gives each client the search path that it connected with', async () => {
  const client = await connect({ options: '-c search_path=elsewhere' });

  await expect(client.query('SELECT * FROM tally')).rejects.toMatchObject({ code: '42P01' });
  expect(await rowsOf('SELECT count(*) FROM tally')).toHaveLength(1);
  await client.end();
});

it('refuses a runaway recursion, and carries on', async () => {
  await rowsOf(
    `CREATE FUNCTION dive(depth int) RETURNS int LANGUAGE plpgsql AS 'BEGIN RETURN dive(depth + 1); END'`,
  );

  await expect(rowsOf('SELECT dive(0)')).rejects.toMatchObject({ code: '54001' });
  expect(await rowsOf('SELECT 1 AS one')).toEqual([{ one: 1 }]);
});

it('notifies a listener of committed news on its own channel, even after another has stopped listening', async () => {
  const [listener, leaver] = [await connect(), await connect()];
  await listener.query('LISTEN results');
  await leaver.query('LISTEN results; LISTEN gossip');
  await leaver.query('UNLISTEN results');
  const heard = once(listener, 'notification');

  await rowsOf(`NOTIFY gossip, 'for others'`);
  await rowsOf(`BEGIN; NOTIFY results, 'undone'; ROLLBACK`);
  await rowsOf(`SELECT pg_notify('results', $1)`, ['3-1']);

  expect(await heard).toMatchObject([{ channel: 'results', payload: '3-1' }]);
  await Promise.all([listener.end(), leaver.end()]);
});

it("runs BullMQ's jobs, at once and delayed, beside Prisma", async () => {
  setDefaultBackendFactory(createPostgresBackend);
  const connection = { ...database.connection, migrate: true };
  const queue = new Queue('tallies', { connection });
  const record = (job) =>
    database.prisma.$executeRaw`INSERT INTO tally VALUES (${job.name}, ${job.data.points})`;
  // With this long a wait between looks, only a notification wakes the worker in time.
  const worker = new Worker('tallies', record, { connection, drainDelay: 3600 });
  await once(worker, 'drained');

  await Promise.all([once(worker, 'completed'), queue.add('now', { points: 1 })]);
  await Promise.all([once(worker, 'completed'), queue.add('later', { points: 2 }, { delay: 100 })]);
  await worker.close();
  await queue.close();

  expect([await pointsOf('now'), await pointsOf('later')]).toEqual([1, 2]);
});

it('has the same rows when closed and opened again', async () => {
  await rowsOf(`INSERT INTO tally VALUES ('kept', 7)`);
  await Promise.all([database.close(), database.close()]);

  database = await openDatabase(test.location);

  expect(await pointsOf('kept')).toBe(7);
});
