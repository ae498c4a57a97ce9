import type { Command } from 'commander';
import { dataOption, type DataOption } from './database-option';
import type { FileOptions } from './verify-file';

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description(
      'check a game’s record or a season’s bundle with no server, or with --data a whole ledger and its read models',
    )
    .argument('[file]', 'the record or bundle; - is standard input')
    .option('--signer <fingerprint>', 'fail unless this key signed it')
    .option('--bundle <file>', 'fail unless this season’s bundle counts the game')
    .option('--words <file>', 'the game’s own dictionary, one word a line')
    .option('--wizard-words <file>', 'the game’s own Wizard Words, one a line')
    .option('--added-words <file>', 'the ordinary words that its Dictionary added, one a line')
    .addOption(dataOption())
    .option('--json', 'print JSON', false)
    .action(async (file: string | undefined, options: FileOptions & DataOption, command: Command) => {
      if (file !== undefined) {
        if (options.data !== undefined) command.error('error: give either a file or --data');
        return (await import('./verify-file')).verifyFile(file, options, command);
      }
      if (
        (options.signer ?? options.bundle ?? options.words ?? options.wizardWords ?? options.addedWords) !==
        undefined
      )
        command.error('error: --signer, --bundle and the word lists need a file');
      return (await import('./verify-data')).verifyData(options);
    });
}
