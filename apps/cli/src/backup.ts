import type { BackupHeading } from '@spellkeeper/database';
import { counted } from '@spellkeeper/decider';
import { InvalidArgumentError, type Command } from 'commander';
import { databaseLocation, dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { note, print, printJson } from './output';

interface BackupOptions extends DataOption {
  readonly json: boolean;
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup')
    .description('write everything to one new file, even while the server runs')
    .argument('<file>', 'the file to make', fileName)
    .addOption(dataOption())
    .option('--json', 'print JSON', false)
    .action(backup);
  program
    .command('restore')
    .description('load a backup into a new folder, or an empty PostgreSQL database')
    .argument('<file>', 'the backup', fileName)
    .addOption(dataOption())
    .option('--check', 'only check that it is whole and that this release can restore it', false)
    .option('--json', 'print JSON', false)
    .action(restore);
}

// A backup is read twice, so it cannot be piped.
function fileName(text: string): string {
  if (text === '' || text === '-') throw new InvalidArgumentError('Name a file, such as club.backup.');
  return text;
}

async function backup(file: string, options: BackupOptions): Promise<void> {
  const location = await existingDatabaseLocation(options);
  const { backUp } = await import('@spellkeeper/database');
  const heading = await backUp(location, file, () =>
    note('Spellkeeper has the folder open, so it has been asked for the backup.'),
  );
  tell(
    heading,
    options,
    `Backed up ${counted(heading.events, 'event')} to ${file}. It holds sign-ins and keys, so keep it private.`,
  );
}

async function restore(file: string, options: BackupOptions & { readonly check: boolean }): Promise<void> {
  const { checkBackup } = await import('@spellkeeper/database');
  if (options.check) {
    const heading = await checkBackup(file);
    return tell(heading, options, `${file} is whole. It holds ${contents(heading)}.`);
  }
  const location = databaseLocation(options);
  const { restore: restoreInto } = await import('@spellkeeper/api');
  const loaded = await restoreInto(file, location);
  for (const table of loaded.foreignTables)
    note(`The table ${table} is not one of Spellkeeper’s, so it was left out.`);
  const place = 'folder' in location ? location.folder : 'the database at DATABASE_URL';
  tell(loaded, options, `Restored ${contents(loaded)}, into ${place}.`);
}

function contents({ events, takenAt }: BackupHeading): string {
  const time = new Date(takenAt).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'long' });
  return `${counted(events, 'event')}, as of ${time}`;
}

function tell({ events, takenAt, release }: BackupHeading, { json }: BackupOptions, sentence: string): void {
  if (json) printJson({ events, takenAt, release });
  else print(sentence);
}
