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
