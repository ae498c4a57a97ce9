import { writeSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Backend } from '../backend';
import type { StartupError } from '../startup-error';
import { claimFolder, CLUSTER_FOLDER, explainFolderFailure } from './data-folder';
import { startThread } from './thread';
import { ThreadSocket } from './thread-socket';
import { scheduleUpkeep } from './upkeep';

/** Starts the PostgreSQL that lives in a folder, making it first if need be. */
export async function startEmbedded(
  path: string,
  { upkeepEveryMs = 30_000, idleTransactionMs = 20_000 } = {},
): Promise<Backend> {
  const folder = resolve(path);
  const explain = (error: unknown): StartupError => explainFolderFailure(folder, error);

  const lock = await claimFolder(folder).catch((error: unknown) => {
    throw explain(error);
  });
  const settings = { cluster: join(folder, CLUSTER_FOLDER), idleTransactionMs };
  const thread = await startThread(settings, (error) => stopProcess(explain(error))).catch(
    async (error: unknown) => {
      await lock.close();
      throw explain(error);
    },
  );

  const connection = {
    stream: () => new ThreadSocket(thread.connect()),
    user: 'postgres',
    database: 'postgres',
    ssl: false,
  };
  const stopUpkeep = scheduleUpkeep(connection, upkeepEveryMs);

  async function stop(): Promise<void> {
    await stopUpkeep();
    await thread.stop();
    await lock.close();
  }

  return { connection, explain, stop };
}

/** Nothing can be saved any more, and only a new start recovers from the write-ahead log. */
function stopProcess(cause: StartupError): never {
  try {
    writeSync(2, `Spellkeeper has stopped. ${cause.message}\n`);
  } finally {
    process.exit(1);
  }
}
