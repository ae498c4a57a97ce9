import { openDatabase } from './database';
import { createTestDatabase } from './testing';

let test;

beforeAll(async () => (test = await createTestDatabase()));
afterAll(() => test.drop());

const openWith = (change) => openDatabase({ url: Object.assign(new URL(test.location.url), change).href });

it.each(['hocus-pocus', ''])('names the wrong password "%s" without repeating it', async (password) => {
  const error = await openWith({ password }).catch((thrown) => thrown);

  expect(error).toMatchObject({
    name: 'StartupError',
    message: expect.stringContaining('did not accept the password'),
  });
  expect(error.message).not.toContain('hocus');
});

it('names a missing database', () =>
  expect(openWith({ pathname: 'mislaid' })).rejects.toMatchObject({
    name: 'StartupError',
    message: expect.stringContaining('has no database named "mislaid"'),
  }));

it('carries on when the server cuts its connections, idle or in use', async () => {
  const [database, operator] = [await openDatabase(test.location), await openDatabase(test.location)];
  const [idle, inUse] = [await database.pool.connect(), await database.pool.connect()];
  idle.release();
  const cut = [idle, inUse].map((client) => new Promise((resolve) => client.once('end', resolve)));

  await operator.pool.query('SELECT pg_terminate_backend($1), pg_terminate_backend($2)', [
    idle.processID,
    inUse.processID,
  ]);
  await Promise.all(cut);
  inUse.release();

  expect(await database.prisma.$queryRaw`SELECT 1 AS one`).toEqual([{ one: 1 }]);
  await Promise.all([database.close(), operator.close()]);
});

describe('a server with other defaults', () => {
  const sql = async (database, text) => (await database.pool.query(text)).rows;
  const searchWith = (options) => ({ search: new URLSearchParams({ options }).toString() });
  let operator, name;

  beforeAll(async () => {
    operator = await openDatabase(test.location);
    name = new URL(test.location.url).pathname.slice(1);
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => operator.close());

  it('gives our connections what they rely on, beside the options in the address', async () => {
    for (const setting of [
      'synchronous_commit = off',
      'default_transaction_isolation = serializable',
      'datestyle = German',
    ])
      await sql(operator, `ALTER DATABASE ${name} SET ${setting}`);
    const database = await openWith(searchWith('-c work_mem=7MB'));
    const rows = await sql(
      database,
      `SELECT current_setting('synchronous_commit') AS sync, current_setting('transaction_isolation') AS isolation,
        current_setting('idle_in_transaction_session_timeout') AS idle, current_setting('work_mem') AS own, 'epoch'::timestamptz AS date`,
    ).finally(() => database.close());

    expect(rows).toEqual([
      { sync: 'on', isolation: 'read committed', idle: '2min', own: '7MB', date: new Date(0) },
    ]);
  });

  it('is refused if it cannot hold every name', async () => {
    await sql(operator, `CREATE DATABASE ${name}_latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0`);
    const error = await openWith({ pathname: `${name}_latin` }).catch((thrown) => thrown);
    await sql(operator, `DROP DATABASE ${name}_latin WITH (FORCE)`);

    expect(error).toMatchObject({
      name: 'StartupError',
      message: expect.stringContaining('encoding is LATIN1'),
    });
  });

  it('is warned of if it never flushes', async () => {
    const warn = jest.spyOn(process, 'emitWarning').mockImplementation(() => undefined);
    // The real setting is the whole server's, which other tests are using.
    await sql(
      operator,
      `CREATE FUNCTION current_setting(text) RETURNS text LANGUAGE sql
       AS $$ SELECT CASE $1 WHEN 'fsync' THEN 'off' ELSE pg_catalog.current_setting($1) END $$`,
    );
    await (await openWith(searchWith('-c search_path=public,pg_catalog'))).close();

    expect(warn).toHaveBeenCalledWith(expect.stringContaining('fsync turned off'));
  });
});
