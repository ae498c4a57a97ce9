import { createTestDatabase } from '@spellkeeper/database/testing';
import { launch } from './spellkeeper';

/** The built server, without the site, in a process of its own on a fresh database. */
export async function killableServer() {
  const database = await createTestDatabase();
  let running: ReturnType<typeof launch> | undefined;
  return {
    /** Gives its address, which is new each time. */
    start(): Promise<string> {
      running = launch(['start', '--port', '0', '--site', 'none'], { database: database.location });
      return running.printed(/http:\/\/[\d.]+:\d+/);
    },
    async kill() {
      running?.child.kill('SIGKILL');
      await running?.finished;
    },
    async close() {
      await this.kill();
      await database.drop();
    },
  };
}
