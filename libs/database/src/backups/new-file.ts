import { randomBytes } from 'node:crypto';
import { lstat, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { flushPath } from '../embedded/worker/synced-disk.js';
import { fileError } from './backup-error';

export const DRAFT_SUFFIX = '.part';

export type Append = (bytes: Uint8Array) => Promise<void>;

/** Makes a file that only its owner can read. It gets its name once it is whole and on disk, and replaces nothing. */
export async function writeNewFile(path: string, fill: (append: Append) => Promise<void>): Promise<void> {
  const fail = (error: unknown): never => {
    throw fileError('write', path, error);
  };
  const existing = await lstat(path).catch(() => null);
  if (existing) fail({ code: existing.isDirectory() ? 'EISDIR' : 'EEXIST' });

  const draft = `${path}.${randomBytes(4).toString('hex')}${DRAFT_SUFFIX}`;
  const file = await open(draft, 'wx', 0o600).catch(fail);
  async function publish(): Promise<void> {
    await file.sync();
    await file.close();
    // A rename would replace whatever had taken the name meanwhile, and a memory stick has no hard links.
    await writeFile(path, '', { flag: 'wx', mode: 0o600 });
    await rename(draft, path);
    flushPath(dirname(path));
  }

  try {
    await fill((bytes) => file.appendFile(bytes).catch(fail));
    await publish().catch(fail);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}
