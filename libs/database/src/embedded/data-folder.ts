import { statSync } from 'node:fs';
import { chmod, mkdir, open, readdir, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { codeOf, messageOf, StartupError } from '../startup-error';

const LOCK_FILE = 'spellkeeper.lock';
export const CLUSTER_FOLDER = 'spellkeeper.postgres';
/** What an operating system leaves in a folder that its owner would call empty. */
const LITTER = ['lost+found', '.DS_Store', 'desktop.ini'];

export class FolderInUse extends StartupError {}

export function holdsDatabase(folder: string): boolean {
  return ownerOf(folder) !== undefined;
}

/** The user whose database is in the folder, if there is one. */
export function ownerOf(folder: string): number | undefined {
  try {
    return statSync(join(folder, CLUSTER_FOLDER), { throwIfNoEntry: false })?.uid;
  } catch (error) {
    throw explainFolderFailure(folder, error);
  }
}

/**
 * Makes the folder ours alone, until the handle is closed. The lock is the kernel's, so it
 * ends with the process, however that ends.
 */
export async function claimFolder(folder: string): Promise<FileHandle> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const entries = (await readdir(folder)).filter((entry) => !LITTER.includes(entry));
  if (entries.length > 0 && !entries.includes(LOCK_FILE) && !entries.includes(CLUSTER_FOLDER)) {
    throw new StartupError(
      `The folder ${folder} holds files that are not Spellkeeper's, so it was left untouched. Choose an empty or new folder with --data.`,
    );
  }
  await chmod(folder, 0o700);
  const lock = await open(join(folder, LOCK_FILE), 'a', 0o600);
  if (tryLock(lock.fd)) return lock;
  await lock.close();
  throw new FolderInUse(
    `The data folder ${folder} is in use by another Spellkeeper process. Stop that one first, or choose another folder with --data.`,
  );
}

export function explainFolderFailure(folder: string, error: unknown): StartupError {
  return error instanceof StartupError ? error : new StartupError(describe(folder, error), { cause: error });
}

function describe(folder: string, error: unknown): string {
  switch (codeOf(error)) {
    case 'ENOSPC':
    case 'EDQUOT':
    case '53100':
      return `The disk that holds ${folder} is full. Free some space and start again; everything already saved is kept.`;
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
      return `This user may not write to the data folder ${folder}. Run as its owner, or choose another folder with --data.`;
    case 'EEXIST':
    case 'ENOTDIR':
      return `The data folder ${folder} cannot be made, because a file is in its way. Choose another folder with --data.`;
    default:
      return `The embedded database in ${folder} failed (${messageOf(error)}). Start again, and if it still fails, restore one of its backups into a new folder.`;
  }
}
