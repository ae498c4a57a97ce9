import type { DatabaseLocation } from '@spellkeeper/database';
import { InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { Mistake } from './mistake';
import { note } from './output';

export interface DataOption {
  readonly data?: string;
}

const DEFAULT_FOLDER = envPaths('spellkeeper', { suffix: '' }).data;

export function dataOption(): Option {
  const help = `the embedded database's folder (default: the server at DATABASE_URL, or else ${DEFAULT_FOLDER})`;
  return new Option('--data <dir>', help).argParser((folder) => {
    if (folder === '') throw new InvalidArgumentError('Name a folder.');
    return folder;
  });
}

/** The folder that the user named, or else the server at DATABASE_URL, or else their own data folder. */
export function databaseLocation({ data }: DataOption): DatabaseLocation {
  const url = process.env.DATABASE_URL;
  if (data === undefined) return url ? { url } : { folder: DEFAULT_FOLDER };
  if (url) note(`Using the folder ${data}, not DATABASE_URL, because --data was given.`);
  return { folder: data };
}

/** For a command that works on what is stored, where a mistyped folder should not become a new database. */
export async function existingDatabaseLocation(options: DataOption): Promise<DatabaseLocation> {
  const { holdsDatabase } = await import('@spellkeeper/database');
  const location = databaseLocation(options);
  if ('folder' in location && !holdsDatabase(location.folder)) {
    throw new Mistake(`There is no database in ${location.folder}. Name the right folder with --data.`);
  }
  return location;
}
