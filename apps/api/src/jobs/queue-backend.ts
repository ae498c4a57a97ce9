import { randomUUID } from 'node:crypto';
import { StartupError, type Database } from '@spellkeeper/database';
import { createPostgresBackend, runMigrations, setDefaultBackendFactory, type QueueOptions } from 'bullmq';
import pg from 'pg';
import { setting } from '../server/environment';
import { report } from '../server/log';
import { QUEUE_NAMES } from './queues';

/** Where BullMQ keeps its jobs. Nothing else knows whether that is PostgreSQL or Redis. */
export interface QueueBackend {
  readonly options: Pick<QueueOptions, 'connection' | 'prefix'>;
  /** Ends every wait that is longer than it should be: a job's lock beyond `lockMs`, and the pause after a failure. */
  shortenWaits(lockMs: number): Promise<unknown>;
  close(): Promise<void>;
}

const SHARED_CONNECTIONS = 5;
export const INSTALLATION = 'installation';

// On PostgreSQL, BullMQ stores these as times by our clock. Once that is set back, they lie far in the future.
const SHORTEN_WAITS = `
  WITH locks AS (
    UPDATE job SET locked_until_ms = $2, stalled_marked = true WHERE state = 'active' AND locked_until_ms > $2
  ), retries AS (
    UPDATE job SET process_at_ms = greatest($1, (data ->> 'at')::bigint) WHERE state = 'delayed' AND attempts_made > 0
  )
  DELETE FROM meta WHERE field = 'stalled-check'`;

export function openQueueBackend(database: Database): Promise<QueueBackend> {
  const redisUrl = database.exclusive ? null : setting('REDIS_URL');
  return redisUrl ? onRedis(database, redisUrl) : onPostgres(database);
}

async function onPostgres({ connection }: Database): Promise<QueueBackend> {
  setDefaultBackendFactory(createPostgresBackend);
  // Each worker keeps one connection to listen on.
  const max = SHARED_CONNECTIONS + QUEUE_NAMES.length;
  const options = `${connection.options ?? ''} -c search_path=bullmq`.trim();
  const pool = new pg.Pool({ ...connection, max, options });
  pool.setMaxListeners(0).on('error', report);
  pool.on('connect', (client) => client.on('error', () => undefined));
  const client = await pool.connect();
  await runMigrations(client).finally(() => client.release());
  return {
    options: { connection: pool },
    shortenWaits: (lockMs) => pool.query(SHORTEN_WAITS, [Date.now(), Date.now() + lockMs - 1]),
    close: () => pool.end(),
  };
}

async function onRedis({ prisma }: Database, url: string): Promise<QueueBackend> {
  setDefaultBackendFactory();
  const { Redis } = await import('ioredis');
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, connectTimeout: 5_000 });
  await new Promise((resolve, reject) => redis.once('error', reject).connect().then(resolve, reject)).catch(
    (error: unknown) => {
      redis.disconnect();
      throw new StartupError(
        `The Redis server at ${new URL(url).host} cannot be used (${String(Object(error).message)}). Check that it is running and that REDIS_URL is right, or unset REDIS_URL to keep the jobs in PostgreSQL.`,
      );
    },
  );
  redis.setMaxListeners(0).on('error', report);

  // Two installations that share a Redis must not take each other's jobs.
  await prisma.secret.createMany({ data: { id: INSTALLATION, value: randomUUID() }, skipDuplicates: true });
  const { value } = await prisma.secret.findUniqueOrThrow({ where: { id: INSTALLATION } });
  return {
    options: { connection: redis, prefix: `spellkeeper-${value}` },
    // Redis times the locks itself.
    shortenWaits: () => Promise.resolve(),
    close: async () => redis.disconnect(),
  };
}
