import { Database } from '@spellkeeper/database';
import { startServer } from '../server/start-server';
import { startTestServer } from '../testing/test-server';
import { openBareSocket } from './testing/bare-socket';

let one, other;

beforeAll(async () => {
  one = await startTestServer();
  other = await startServer({
    database: one.location,
    host: '127.0.0.1',
    port: 0,
    demo: false,
    site: 'none',
  });
});
afterAll(async () => {
  await other.close();
  await one.close();
});

async function guestWithSocket() {
  const guest = await one.client().asGuest();
  const socket = await openBareSocket(other.url, guest.credentials());
  expect(await socket.ask('{ viewer { isGuest } }')).toEqual({ viewer: { isGuest: true } });
  return { guest, socket };
}

it('closes a socket on one instance when its owner signs out at another', async () => {
  const { guest, socket } = await guestWithSocket();
  await guest.auth('sign-out');
  expect(await socket.closed).toBe(4403);
});

it('closes one whose sign-in ended while the instance was not listening', async () => {
  const { socket } = await guestWithSocket();
  const { pool } = one.running.get(Database);
  await pool.query(`ALTER TABLE "Session" DISABLE TRIGGER session_ended; DELETE FROM "Session"`);
  await pool.query(`SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid() AND query ~ 'sign_ins|DELETE FROM "AccountLink"'`);
  expect(await socket.closed).toBe(4403);
});
