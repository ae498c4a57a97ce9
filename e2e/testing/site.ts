import { createTestDatabase } from '@spellkeeper/database/testing';
import { launch } from '../../apps/cli/src/testing/spellkeeper';

export type Site = Awaited<ReturnType<typeof startSite>>;

/** The built server and site, on a free port with a fresh database. `options` are those of `spellkeeper start`. */
export async function startSite(...options: string[]) {
  const database = await createTestDatabase();
  const serve = (port: string) =>
    launch(['start', '--port', port, ...options], { database: database.location });
  const address = /(?<=running at )\S+(?=\n)/;
  let server = serve('0');
  const url = await server.printed(address);

  async function kill() {
    server.child.kill('SIGKILL');
    await server.finished;
  }

  return {
    url,
    database: database.location,
    setupLink: () => server.printed(/http\S+\/setup\S+(?=\n)/),
    kill,
    /** After `kill`, on the same port and data. */
    async restart() {
      server = serve(new URL(url).port);
      await server.printed(address);
    },
    async stop() {
      await kill();
      await database.drop();
    },
  };
}
