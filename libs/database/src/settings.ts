import type pg from 'pg';
import { StartupError } from './startup-error';

/** Looks at what we rely on and cannot choose for our own connections. */
export async function checkSettings(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ encoding: string; fsync: string }>(
    `SELECT current_setting('server_encoding') AS encoding, current_setting('fsync') AS fsync`,
  );
  for (const { encoding, fsync } of rows) {
    if (encoding !== 'UTF8') {
      throw new StartupError(
        `This database's encoding is ${encoding}, which cannot hold everyone's name. Create one with createdb --encoding UTF8 --template template0, and name it in DATABASE_URL.`,
      );
    }
    // Not a refusal: some hosted servers turn it off because their storage does the same job.
    if (fsync === 'off') {
      process.emitWarning(
        'This PostgreSQL server has fsync turned off, so a power cut could lose or corrupt results. Set fsync = on in its postgresql.conf.',
      );
    }
  }
}
