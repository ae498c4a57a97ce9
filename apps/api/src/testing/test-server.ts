import type { Database } from '@spellkeeper/database';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { openQueueBackend } from '../jobs/queue-backend';
import { startServer, type RunningServer, type ServerOptions } from '../server/start-server';
import { Client } from './client';
import { hashUsualPasswordOnce } from './usual-password';

const QUEUE_TABLES = {
  name: 'queue',
  add: async (database: Database) => (await openQueueBackend(database)).close(),
};

/** The real server, without the site, on a fresh database and a free port. */
export async function startTestServer(options: Partial<ServerOptions> = {}) {
  const database = await createTestDatabase(QUEUE_TABLES);
  const clients: Client[] = [];
  const start = (changes: Partial<ServerOptions> = {}) =>
    startServer({
      database: database.location,
      host: '127.0.0.1',
      port: 0,
      demo: false,
      site: 'none',
      botPauseMs: 0,
      hashPassword: hashUsualPasswordOnce,
      ...options,
      ...changes,
    });
  let running = await start();

  return {
    location: database.location,
    get running(): RunningServer {
      return running;
    },
    /** Signed out, until `asGuest` or `asMember`. */
    client() {
      const client = new Client(running.url);
      clients.push(client);
      return client;
    },
    async stop() {
      await Promise.all(clients.map((client) => client.close()));
      await running.close();
    },
    /** After `stop`, on the same database. The clients follow it to its new port. */
    async startAgain(changes: Partial<ServerOptions> = {}) {
      running = await start(changes);
      for (const client of clients) client.url = running.url;
    },
    async close() {
      await this.stop();
      await database.drop();
    },
  };
}
