import { createTestDatabase } from '@spellkeeper/database/testing';
import { launch } from './spellkeeper';

/** Two sites and two workers of the built server, each in a process of its own, on a fresh database. */
export async function startCluster(env: NodeJS.ProcessEnv) {
  const database = await createTestDatabase();

  function member(role: string) {
    let running: ReturnType<typeof launch>;
    const self = {
      url: '',
      /** Always on the port that it first took. */
      async start() {
        const port = self.url ? new URL(self.url).port : '0';
        running = launch(['start', '--role', role, '--port', port, '--site', 'none'], {
          database: database.location,
          env,
        });
        self.url = await running.printed(/http:\/\/[\d.]+:\d+(?=\n)/);
      },
      stop(signal: NodeJS.Signals) {
        running.child.kill(signal);
        return running.finished;
      },
    };
    return self;
  }

  const sites = [member('site'), member('site')];
  const workers = [member('worker'), member('worker')];
  async function close() {
    await Promise.all([...sites, ...workers].map(({ stop }) => stop('SIGKILL')));
    await database.drop();
  }
  await Promise.all([...sites, ...workers].map(({ start }) => start())).catch(async (error) => {
    await close();
    throw error;
  });
  return { database: database.location, sites, workers, close };
}
