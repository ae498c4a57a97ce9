import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat, statfs } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type pg from 'pg';
import { withClient } from '../connection';
import { BackupError, fileError } from './backup-error';
import { DRAFT_SUFFIX, writeNewFile } from './new-file';
import { BackupRequest, REQUEST_SUFFIXES } from './requests';
import { writeBackup } from './write-backup';

/** How many are kept of each kind. They go by count and not by age, so a club that was shut all summer still has them. */
const KEPT = { daily: 7, manual: 3, upgrade: 3 };
export type BackupKind = keyof typeof KEPT;
const KINDS = Object.keys(KEPT) as BackupKind[];

const NAME = /^(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d\.\d{3}Z)-(\w+)\.backup$/;
const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;
/** A full disk stops the database, so a backup must leave it this much. */
const SPARE_BYTES = 64 * 2 ** 20;

export interface KeptBackup {
  readonly name: string;
  readonly kind: BackupKind;
  readonly takenAt: Date;
  readonly bytes: number;
}

/** The backups that the embedded database keeps in its own folder. Take one at a time. */
export class KeptBackups {
  readonly folder: string;

  constructor(
    private readonly dataFolder: string,
    private readonly connection: pg.ClientConfig,
  ) {
    this.folder = resolve(dataFolder, 'backups');
  }

  /** Newest first. A file of any other name is not ours, and is never listed or removed. */
  async list(): Promise<KeptBackup[]> {
    const found: KeptBackup[] = [];
    for (const name of (await namesIn(this.folder)).sort().reverse()) {
      const [, time, word] = NAME.exec(name) ?? [];
      const kind = KINDS.find((known) => known === word);
      // It may have been rotated away meanwhile.
      const file = await stat(join(this.folder, name)).catch(() => null);
      if (!time || !kind || !file?.size) continue;
      found.push({ name, kind, takenAt: new Date(time.replace(/T(..)-(..)-/, 'T$1:$2:')), bytes: file.size });
    }
    return found;
  }

  /** A backup dated far ahead, by a clock that was wrong, must not put off the next. */
  async isDailyDue(now = new Date()): Promise<boolean> {
    const isRecent = ({ takenAt }: KeptBackup): boolean => Math.abs(Number(now) - Number(takenAt)) < DAY_MS;
    return !(await this.list()).some((backup) => backup.kind === 'daily' && isRecent(backup));
  }

  /** The oldest of its kind goes only once the new one is on disk. */
  async take(kind: BackupKind, signal?: AbortSignal, now = new Date()): Promise<void> {
    const path = join(this.folder, `${now.toISOString().replaceAll(':', '-')}-${kind}.backup`);
    await mkdir(this.folder, { recursive: true, mode: 0o700 }).catch((error: unknown) => {
      throw new BackupError(`The folder ${this.folder} cannot be made.`, { cause: error });
    });
    const earlier = (await this.list()).filter((backup) => backup.kind === kind);
    await this.write(path, signal);
    for (const { name } of earlier.slice(KEPT[kind] - 1)) await rm(join(this.folder, name), { force: true });
  }

  /** Serves each `spellkeeper backup` that has found the folder in use. */
  async answerRequests(stopping: AbortSignal): Promise<void> {
    for (const request of await BackupRequest.waitingIn(this.dataFolder))
      await request.fulfil((path) => this.write(path, stopping), stopping);
  }

  private async write(path: string, signal?: AbortSignal): Promise<void> {
    await this.sweep();
    await writeNewFile(path, (append) =>
      withClient(this.connection, (client) => {
        const appendIfRoom = async (bytes: Uint8Array): Promise<void> => {
          const { bavail, bsize } = await statfs(dirname(path));
          if (bavail * bsize < bytes.length + SPARE_BYTES) throw fileError('write', path, { code: 'ENOSPC' });
          await append(bytes);
        };
        return writeBackup(client, appendIfRoom, signal);
      }),
    );
  }

  /** Removes what killed processes have left half done. */
  private async sweep(): Promise<void> {
    for (const folder of [this.dataFolder, this.folder]) {
      for (const name of await namesIn(folder)) {
        if (![DRAFT_SUFFIX, ...REQUEST_SUFFIXES].some((suffix) => name.endsWith(suffix))) continue;
        const file = await stat(join(folder, name)).catch(() => null);
        if (file && Date.now() - file.mtimeMs > HOUR_MS) await rm(join(folder, name), { force: true });
      }
    }
  }
}

async function namesIn(folder: string): Promise<string[]> {
  return existsSync(folder) ? readdir(folder) : [];
}
