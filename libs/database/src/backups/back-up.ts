import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { FolderInUse, ownerOf } from '../embedded/data-folder';
import { withBackend, type DatabaseLocation } from '../location';
import { appliedMigrations, readMigrations, stillToApply } from '../migrations';
import { BackupError } from './backup-error';
import type { Heading } from './format';
import { writeNewFile, type Append } from './new-file';
import { readBackup } from './read-backup';
import { BackupRequest } from './requests';
import { writeBackup } from './write-backup';

const LOOK_EVERY_MS = 250;

/**
 * Writes a backup and reads it back. The database is not migrated or changed.
 * `onWaiting` is called if another process has the embedded database.
 */
export async function backUp(
  location: DatabaseLocation,
  path: string,
  onWaiting?: () => void,
): Promise<Heading> {
  await writeNewFile(path, (append) =>
    'folder' in location ? fromFolder(location.folder, append, onWaiting) : directly(location, append),
  );
  return readBackup(path);
}

async function directly(location: DatabaseLocation, append: Append): Promise<void> {
  const migrations = await readMigrations();
  await withBackend(location, async (client) => {
    const applied = await appliedMigrations(client);
    if (applied.length === 0)
      throw new BackupError('That database holds no Spellkeeper data, so there is nothing to back up.');
    // This refuses the data of a newer release.
    stillToApply(migrations, applied);
    await writeBackup(client, append);
  });
}

/** Whichever comes first: the folder is free, or the server that has it answers. */
async function fromFolder(folder: string, append: Append, onWaiting?: () => void): Promise<void> {
  // Opening a database writes to it, and its owner could not use the files that root's cron job had left.
  if (process.getuid?.() === 0 && (ownerOf(folder) ?? 0) !== 0)
    throw new BackupError(
      `The data folder ${folder} is another user's. Take the backup as that user, not as root.`,
    );
  let request: BackupRequest | undefined;
  try {
    for (;;) {
      const answer = await request?.answer();
      if (answer) {
        for await (const bytes of createReadStream(answer)) await append(bytes);
        return;
      }
      try {
        return await directly({ folder }, append);
      } catch (error) {
        if (!(error instanceof FolderInUse)) throw error;
      }
      if (!request) onWaiting?.();
      request ??= await BackupRequest.leaveIn(folder);
      await sleep(LOOK_EVERY_MS);
    }
  } finally {
    await request?.remove();
  }
}
