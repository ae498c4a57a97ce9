import { codeOf, messageOf, StartupError } from '../startup-error';

/** Why a backup cannot be taken or restored, in words for the host. */
export class BackupError extends StartupError {}

const CAUSES: Readonly<Record<string, string>> = {
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'it exists already, and a backup never replaces anything. Choose another name',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'its disk is read-only',
  ENOSPC: 'its disk is full',
  EDQUOT: 'its disk is full',
  EFBIG: 'its disk does not take so large a file',
  ENAMETOOLONG: 'its name is too long',
};

const MISSING = { read: 'there is no such file', write: 'its folder does not exist' };

export function fileError(verb: 'read' | 'write', path: string, error: unknown): BackupError {
  const code = codeOf(error) ?? '';
  const cause = code === 'ENOENT' ? MISSING[verb] : (CAUSES[code] ?? messageOf(error));
  return new BackupError(`Cannot ${verb} ${path}: ${cause}.`, { cause: error });
}
