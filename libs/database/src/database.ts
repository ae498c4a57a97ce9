import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import type { Backend } from './backend';
import { KeptBackups } from './backups/kept-backups';
import { openPool } from './connection';
import { URGENT } from './embedded/worker/protocol.js';
import { PrismaClient } from './generated/client';
import { startBackend, type DatabaseLocation } from './location';
import { appliedMigrations, migrate, readMigrations, stillToApply, type Migration } from './migrations';
import { checkSettings } from './settings';
import { messageOf, StartupError } from './startup-error';

/** An open, migrated database. It is a class so that it can be an injection token. */
export abstract class Database {
  abstract readonly prisma: PrismaClient;
  abstract readonly pool: pg.Pool;
  /** One connection for what players wait on. It never queues for the pool, and on the embedded database it goes first. */
  abstract readonly urgent: pg.Pool;
  /** For whatever needs connections of its own, such as BullMQ or a LISTEN client. Close those first. */
  abstract readonly connection: pg.PoolConfig;
  /** Whether no other process can open it while this one has. */
  abstract readonly exclusive: boolean;
  /** Null on a server, whose host takes the backups. */
  abstract readonly backups: KeptBackups | null;
  abstract close(): Promise<void>;
}

// Prisma's defaults (2 s and 5 s) are too short for a queue of transactions on one embedded session.
const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 60_000 };
// It outlasts a player's thinking, but not a firewall's memory of an idle connection.
const URGENT_POOL = { application_name: URGENT, max: 1, idleTimeoutMillis: 60_000 };

/** Opens the database and brings its tables up to date, or throws a StartupError that says why not. */
export async function openDatabase(
  location: DatabaseLocation,
  ours?: readonly Migration[],
): Promise<Database> {
  const migrations = ours ?? (await readMigrations());
  const backupsOf = ({ connection }: Backend): KeptBackups | null =>
    'folder' in location ? new KeptBackups(location.folder, connection) : null;
  const backend = await startBackend(location, async (client, started) => {
    await checkSettings(client);
    const backups = backupsOf(started);
    if (backups) await backUpBeforeMigrating(client, migrations, backups);
    await migrate(client, migrations);
  });

  const pool = openPool(backend.connection);
  const urgent = openPool({ ...backend.connection, ...URGENT_POOL });
  const prisma = new PrismaClient({ adapter: new PrismaPg(pool), transactionOptions: TRANSACTION_LIMITS });

  async function close(): Promise<void> {
    await prisma.$disconnect();
    await Promise.all([pool.end(), urgent.end()]);
    await backend.stop();
  }

  let closing: Promise<void> | undefined;
  return {
    prisma,
    pool,
    urgent,
    connection: backend.connection,
    exclusive: 'folder' in location,
    backups: backupsOf(backend),
    close: () => (closing ??= close()),
  };
}

async function backUpBeforeMigrating(
  client: pg.Client,
  migrations: readonly Migration[],
  backups: KeptBackups,
): Promise<void> {
  const applied = await appliedMigrations(client);
  if (applied.length === 0 || stillToApply(migrations, applied).length === 0) return;
  await backups.take('upgrade').catch((error: unknown) => {
    throw new StartupError(
      `This release must change the database's tables, and could not back them up first, so it left them untouched. ${messageOf(error)}`,
      { cause: error },
    );
  });
}
