import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from 'fs-native-extensions';
import { openDatabase, type Database } from '../database';
import { CLUSTER_FOLDER } from '../embedded/data-folder';
import { readMigrations } from '../migrations';
import { packageRoot } from '../package-root';

/** Work that every test of some kind would otherwise begin with. It is done once for all embedded databases, and never on a server. */
export interface Addition {
  readonly name: string;
  add(database: Database): Promise<void>;
}

// Reinstalling, as a new PGlite or BullMQ needs, empties this too.
const CACHE = join(packageRoot, 'node_modules', '.cache', 'test-databases');
// template0 and template1 are half of a cluster's files, and only CREATE DATABASE reads them.
const TEMPLATES = ['1', '4'];

/** A migrated data folder for tests to copy. */
export async function preparedFolder(addition?: Addition): Promise<string> {
  const hash = createHash('sha256').update(JSON.stringify(await readMigrations()));
  const version = hash.digest('hex').slice(0, 16);
  const migrated = await madeOnce(`${version}-migrated`, migrate);
  if (!addition) return migrated;
  return madeOnce(`${version}-${addition.name}`, async (folder) => {
    await cp(migrated, folder, { recursive: true });
    const database = await openDatabase({ folder });
    await addition.add(database).finally(() => database.close());
  });
}

async function migrate(folder: string): Promise<void> {
  await (await openDatabase({ folder })).close();
  for (const id of TEMPLATES) await rm(join(folder, CLUSTER_FOLDER, 'base', id), { recursive: true });
}

/** Whichever process comes first makes it, and the rest wait. */
async function madeOnce(name: string, make: (draft: string) => Promise<void>): Promise<string> {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const lock = await open(`${folder}.lock`, 'a');
  try {
    while (!tryLock(lock.fd)) await sleep(50);
    if (!existsSync(folder)) {
      await rm(`${folder}.draft`, { recursive: true, force: true });
      await make(`${folder}.draft`);
      await rename(`${folder}.draft`, folder);
    }
    return folder;
  } finally {
    await lock.close();
  }
}
