import { once } from 'node:events';
import { createServer } from 'node:net';
import { openDatabase } from './database';

async function listen(onConnection?) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, url: `postgres://keeper:hocus-pocus@127.0.0.1:${server.address().port}/club` };
}

async function refusalOf(url) {
  const error = await openDatabase({ url }).catch((thrown) => thrown);
  expect(error.name).toBe('StartupError');
  expect(error.message).not.toContain('hocus');
  return error.message;
}

it('names a server that is not running, without its password', async () => {
  const { server, url } = await listen();
  await once(server.close(), 'close');

  expect(await refusalOf(url)).toMatch(/at 127\.0\.0\.1:\d+ cannot be reached \(ECONNREFUSED\)/);
});

it('gives up on a server that never answers', async () => {
  const { server, url } = await listen((socket) => socket.resume());

  expect(await refusalOf(url)).toMatch(/cannot be reached \(timeout expired\)/);
  server.close();
});

it.each([
  'keeper:hocus-pocus',
  'mysql://keeper:hocus-pocus@club.invalid/club',
  'postgres://keeper:hocus#pocus@[/club',
])('explains that %s is not an address', async (url) =>
  expect(await refusalOf(url)).toMatch(/^DATABASE_URL is not a PostgreSQL address/),
);
