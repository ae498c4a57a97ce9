import { Database } from '@spellkeeper/database';
import { startTestServer } from '../testing/test-server';
import { Allowance } from './allowance';
import { addAttempts, attemptsId, sweepAttempts } from './attempts';
import { NEWCOMERS_AN_HOUR } from './shares';

let server, database;

beforeAll(async () => {
  server = await startTestServer();
  database = server.running.get(Database);
});
afterAll(() => server.close());

const taken = (allowance, tries, now) =>
  Array.from({ length: tries }, () => allowance.spend('ann', now)).filter((refusal) => !refusal).length;

it('says how long to wait, and is whole again then', () => {
  const allowance = new Allowance('goes', 100, 'Too many goes.');
  expect(taken(allowance, 150, 0)).toBe(100);
  expect(allowance.spend('ann', 18_500)).toMatchObject({
    message: 'Too many goes. Try again in 42 seconds.',
  });
  expect(allowance.spend('bo', 18_500)).toBeNull();
  expect(taken(allowance, 150, 60_000)).toBe(100);
});

it('is shared with other instances, which end the window together, once enough is spent to matter', async () => {
  const [one, other] = [1, 2].map(() => new Allowance('goes', 100, 'Too many goes.'));
  taken(one, 1, 0);
  await one.share(database, 0);
  expect(await database.prisma.attempt.count()).toBe(0);

  taken(one, 69, 0);
  await one.share(database, 1_000);
  taken(other, 10, 30_000);
  const sharing = other.share(database, 31_000);
  taken(other, 5, 31_000);
  await sharing;
  expect(taken(other, 100, 32_000)).toBe(15);
  expect(taken(other, 100, 60_000)).toBe(100);

  await sweepAttempts(database, 60_000);
  expect(await database.prisma.attempt.count()).toBe(0);
});

it('lets an address make 1,000 guests and accounts an hour, and turns away nobody who has one', async () => {
  const now = Date.now();
  const earlier = {
    id: attemptsId('newcomers', '192.0.2.1'),
    count: NEWCOMERS_AN_HOUR - 1,
    until: now + 3_600_000,
  };
  await addAttempts(database, [earlier], now);
  const { url } = server.running;
  const post = (path, body = {}, cookie = '') =>
    fetch(`${url}/api/auth/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: url, 'x-forwarded-for': '192.0.2.1', cookie },
      body: JSON.stringify(body),
    });
  const last = await post('sign-in/anonymous');
  const account = { name: 'Ann', email: 'ann@example.org', password: 'a long enough password' };
  const next = [await post('sign-in/anonymous'), await post('sign-up/email', account)];
  const again = await post('sign-in/anonymous', {}, last.headers.getSetCookie()[0].split(';')[0]);
  expect([last, ...next, again].map(({ status }) => status)).toEqual([200, 429, 429, 200]);
  expect((await next[0].json()).message).toMatch(/Too many new guests/);
});
