import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { Redis } from 'ioredis';

/** A throwaway Redis on the loopback, which keeps nothing on disk. */
export async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const password = randomUUID();
  const server = spawn('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--save',
    '',
    '--requirepass',
    password,
  ]);
  await once(server, 'spawn').catch(() => Promise.reject(new Error('This test needs redis-server on PATH.')));
  for await (const line of createInterface(server.stdout)) if (line.includes('Ready to accept')) break;
  server.stdout.resume();
  const url = `redis://:${password}@127.0.0.1:${port}`;
  const client = new Redis(url);
  return {
    url,
    keys: () => client.dbsize(),
    names: () => client.keys('*'),
    empty: () => client.flushall(),
    stop() {
      client.disconnect();
      server.kill('SIGKILL');
    },
  };
}
