import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Backend } from './backend';
import { startEmbedded } from './embedded/embedded';
import { PrismaClient } from './generated/client';
import { migrate, readMigrations } from './migrations';
import { serverAt } from './server';
import { StartupError } from './startup-error';

/** A PostgreSQL server's address, or the folder of an embedded database. */
export type DatabaseLocation = { url: string } | { folder: string };

/** An open, migrated database. It is a class so that it can be an injection token. */
export abstract class Database {
  abstract readonly prisma: PrismaClient;
  abstract readonly pool: pg.Pool;
  /** For whatever needs connections of its own, such as BullMQ or a LISTEN client. Close those first. */
  abstract readonly connection: pg.PoolConfig;
  /** Whether no other process can open it while this one has. */
  abstract readonly exclusive: boolean;
  abstract close(): Promise<void>;
}

// Prisma's defaults (2 s and 5 s) are too short for a queue of transactions on one embedded session.
const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 60_000 };

/** Opens the database and brings its tables up to date, or throws a StartupError that says why not. */
export async function openDatabase(location: DatabaseLocation): Promise<Database> {
  const backend = 'url' in location ? serverAt(location.url) : await startEmbedded(location.folder);
  await migrateOrStop(backend);

  const pool = new pg.Pool(backend.connection);
  pool.on('error', surviveLostConnection);
  pool.on('connect', (client) => client.on('error', surviveLostConnection));
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions: TRANSACTION_LIMITS });

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await pool.end();
    await backend.stop();
  }

  let closing: Promise<void> | undefined;
  return {
    prisma,
    pool,
    connection: backend.connection,
    exclusive: 'folder' in location,
    close: () => (closing ??= close()),
  };
}

async function migrateOrStop(backend: Backend): Promise<void> {
  const client = new pg.Client({ ...backend.connection, connectionTimeoutMillis: 5_000 });
  client.on('error', surviveLostConnection);
  try {
    await client.connect();
    await migrate(client, await readMigrations());
    await client.end();
  } catch (error) {
    await client.end();
    await backend.stop();
    throw error instanceof StartupError ? error : backend.explain(error);
  }
}

function surviveLostConnection(): void {
  // An `error` event with no listener ends the process. The connection's queries fail by themselves,
  // and the pool replaces it.
}
