import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { launch, spellkeeper } from '../../apps/cli/src/testing/spellkeeper';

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

  /** After `kill`, on the same port and data. */
  async function restart() {
    server = serve(new URL(url).port);
    await server.printed(address);
  }

  return {
    url,
    database: database.location,
    setupLink: () => server.printed(/http\S+\/setup\S+(?=\n)/),
    kill,
    restart,
    /** Takes a backup, lets these things happen, and then goes back to it. */
    async undoByBackup(happen: () => Promise<void>) {
      const settings = { database: database.location };
      if (!('folder' in settings.database)) throw new Error('This needs the embedded database.');
      const folder = await mkdtemp(join(tmpdir(), 'spellkeeper-backup-'));
      const file = join(folder, 'club.backup');
      try {
        expect(await spellkeeper(['backup', file], settings)).toMatchObject({ code: 0 });
        await happen();
        await kill();
        await rm(settings.database.folder, { recursive: true });
        expect(await spellkeeper(['restore', file], settings)).toMatchObject({ code: 0 });
        await restart();
      } finally {
        await rm(folder, { recursive: true });
      }
    },
    async stop() {
      await kill();
      await database.drop();
    },
  };
}
