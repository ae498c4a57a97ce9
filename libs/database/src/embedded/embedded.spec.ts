import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { createEmbeddedTestDatabase } from '../testing/test-database';
import { startEmbedded } from './embedded';
import { URGENT } from './worker/protocol.js';

let test, embedded, pool;

beforeAll(async () => {
  test = await createEmbeddedTestDatabase();
  embedded = await startEmbedded(test.location.folder, { upkeepEveryMs: 200, idleTransactionMs: 200 });
  pool = new pg.Pool(embedded.connection);
});

afterAll(async () => {
  await pool.end();
  await embedded.stop();
  await test.drop();
});

const valueOf = async (sql, values?) => Object.values((await pool.query(sql, values)).rows[0])[0];

async function eventually(check) {
  for (let tries = 0; tries < 300 && !(await check()); tries++) await sleep(100);
  return check();
}

it('checkpoints by itself, once the log has grown long', async () => {
  const latest = () => valueOf('SELECT redo_lsn FROM pg_control_checkpoint()');
  await pool.query('CHECKPOINT');
  const first = await latest();

  await pool.query('CREATE TABLE written AS SELECT generate_series(1, 2000)');
  expect(await eventually(() => valueOf(`SELECT pg_stat_get_vacuum_count('written'::regclass) > 0`))).toBe(
    true,
  );
  await sleep(500);
  expect(await latest()).toBe(first);

  await pool.query(`SELECT pg_logical_emit_message(true, 'filler', repeat('x', 17 * 1024 * 1024))`);
  expect(await eventually(async () => (await latest()) !== first)).toBe(true);
});

it('gives back the space of deleted rows by itself', async () => {
  await pool.query('CREATE TABLE "Churned" AS SELECT generate_series(1, 20000)');
  const size = () => valueOf(`SELECT pg_relation_size('"Churned"')::int`);
  expect(await size()).toBeGreaterThan(0);

  await pool.query('DELETE FROM "Churned"');

  expect(await eventually(async () => (await size()) === 0)).toBe(true);
});

it('tells the planner about a table that has grown', async () => {
  await pool.query('CREATE TABLE "Grown" AS SELECT generate_series(1, 200) AS number');

  expect(await eventually(() => valueOf(`SELECT count(*) = 1 FROM pg_stats WHERE tablename = 'Grown'`))).toBe(
    true,
  );
});

it('serves an urgent connection before those that asked first, but not twice running', async () => {
  const names = ['holder', 'first', 'second', URGENT, URGENT];
  const clients = names.map((name) => new pg.Client({ ...embedded.connection, application_name: name }));
  await Promise.all(clients.map((client) => client.connect()));
  await pool.query('CREATE SEQUENCE turns');

  await clients[0].query('BEGIN');
  const asked = [];
  for (const client of clients.slice(1)) {
    asked.push(client.query(`SELECT nextval('turns')::int AS turn`));
    // Its answer shows that the database's thread has been through its ports.
    await clients[0].query('SELECT');
    await clients[0].query('SELECT');
  }
  await clients[0].query('COMMIT');

  expect((await Promise.all(asked)).map(({ rows }) => rows[0].turn)).toEqual([2, 4, 1, 3]);
  await Promise.all(clients.map((client) => client.end()));
});

it('leaves the event loop free while a query runs', async () => {
  let turns = 0;
  const ticker = setInterval(() => turns++, 1);
  await pool.query('SELECT count(*) FROM generate_series(1, 2000000)');
  clearInterval(ticker);

  expect(turns).toBeGreaterThan(3);
});

it('undoes a transaction that keeps everyone waiting', async () => {
  const dawdler = new pg.Client(embedded.connection).on('error', () => {});
  await dawdler.connect();
  const cutOff = once(dawdler, 'error');
  await dawdler.query('BEGIN; CREATE TABLE unfinished ()');

  expect(await valueOf(`SELECT to_regclass('unfinished')`)).toBeNull();
  expect(await cutOff).toMatchObject([{ code: '25P03' }]);
});

describe('statements that are sent again', () => {
  const timesPrepared = (sql) =>
    valueOf('SELECT count(*)::int FROM pg_prepared_statements WHERE statement = $1', [sql]);

  it('are prepared once, and answer for the values of each time', async () => {
    const sql = 'SELECT $1::int + 1';
    for (let number = 0; number < 20; number++) expect(await valueOf(sql, [number])).toBe(number + 1);
    const uses =
      'SELECT max(generic_plans + custom_plans)::int FROM pg_prepared_statements WHERE statement = $1';
    expect(await eventually(async () => (await valueOf(sql, [1])) && (await valueOf(uses, [sql])) > 1)).toBe(
      true,
    );
  });

  it('work once the cause of an error has gone, and follow a table that changes', async () => {
    const rows = async () => (await pool.query('SELECT * FROM changing WHERE one = $1', [1])).rows;
    await expect(rows()).rejects.toThrow('does not exist');
    await expect(rows()).rejects.toThrow('does not exist');
    await pool.query('CREATE TABLE changing (one int); INSERT INTO changing VALUES (1)');
    for (let time = 0; time < 3; time++) expect(await rows()).toEqual([{ one: 1 }]);
    await pool.query('ALTER TABLE changing ADD two int DEFAULT 2');
    expect(await rows()).toEqual([{ one: 1, two: 2 }]);
  });

  it('are not kept if slow, nor without bound', async () => {
    const slow = 'SELECT count(*)::int FROM generate_series(1, $1::int)';
    expect(await valueOf(slow, [500_000])).toBe(500_000);
    expect(await timesPrepared(slow)).toBe(0);
    for (let number = 0; number < 500; number++) await valueOf(`SELECT $1::int + ${number}`, [1]);
    expect(await valueOf('SELECT count(*)::int FROM pg_prepared_statements')).toBeLessThanOrEqual(300);
  });

  it('may be named by one client after another', async () => {
    for (const number of [1, 2]) {
      const client = new pg.Client(embedded.connection);
      await client.connect();
      const double = { name: 'double', text: 'SELECT $1::int * 2 AS twice', values: [number] };
      await client.query(double);
      expect((await client.query(double)).rows).toEqual([{ twice: 2 * number }]);
      await client.end();
    }
  });
});
