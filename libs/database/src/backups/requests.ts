import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { messageOf } from '../startup-error';
import { BackupError, fileError } from './backup-error';

const WANTED = '.wanted';
const READY = '.ready';
const FAILED = '.failed';
export const REQUEST_SUFFIXES = [WANTED, READY, FAILED];

/**
 * How one process asks for a backup of the embedded database that another has open: by files in the data folder,
 * which only its owner can enter. The answer is complete once the asking file has gone.
 */
export class BackupRequest {
  private constructor(private readonly stem: string) {}

  static async leaveIn(folder: string): Promise<BackupRequest> {
    const stem = join(folder, `backup-${randomUUID()}`);
    await writeFile(stem + WANTED, '', { mode: 0o600 }).catch((error: unknown) => {
      throw fileError('write', stem + WANTED, error);
    });
    return new BackupRequest(stem);
  }

  static async waitingIn(folder: string): Promise<BackupRequest[]> {
    const names = (await readdir(folder)).filter((name) => name.endsWith(WANTED));
    return names.map((name) => new BackupRequest(join(folder, basename(name, WANTED))));
  }

  /** The backup's path, or null while it is awaited. */
  async answer(): Promise<string | null> {
    if (existsSync(this.stem + WANTED)) return null;
    if (existsSync(this.stem + READY)) return this.stem + READY;
    // A disk that is too full for the backup may be too full for the reason.
    const reason = (await readFile(this.stem + FAILED, 'utf8').catch(() => '')) || 'Its disk may be full.';
    throw new BackupError(`The running server could not take the backup. ${reason}`);
  }

  /** If the server is stopping, the request stays, and whoever made it finds the folder free. */
  async fulfil(write: (path: string) => Promise<void>, stopping: AbortSignal): Promise<void> {
    try {
      await write(this.stem + READY);
    } catch (error) {
      if (stopping.aborted) return;
      await writeFile(this.stem + FAILED, messageOf(error), { mode: 0o600 }).catch(() => undefined);
    }
    await rm(this.stem + WANTED, { force: true });
  }

  async remove(): Promise<void> {
    for (const suffix of REQUEST_SUFFIXES) await rm(this.stem + suffix, { force: true });
  }
}
