import type pg from 'pg';
import type { Backend } from './backend';
import { withClient } from './connection';
import { startEmbedded } from './embedded/embedded';
import { serverAt } from './server';
import { StartupError } from './startup-error';

/** A PostgreSQL server's address, or the folder of an embedded database. */
export type DatabaseLocation = { url: string } | { folder: string };

/** Starts or reaches a database and does the first work on it. If that fails, it is stopped, and a StartupError says why. */
export async function startBackend(
  location: DatabaseLocation,
  work: (client: pg.Client, backend: Backend) => Promise<void>,
): Promise<Backend> {
  const backend = 'url' in location ? serverAt(location.url) : await startEmbedded(location.folder);
  try {
    await withClient(backend.connection, (client) => work(client, backend));
    return backend;
  } catch (error) {
    await backend.stop();
    throw error instanceof StartupError ? error : backend.explain(error);
  }
}

/** Works on a database as it is, with no migration. */
export async function withBackend(
  location: DatabaseLocation,
  work: (client: pg.Client) => Promise<void>,
): Promise<void> {
  await (await startBackend(location, work)).stop();
}
