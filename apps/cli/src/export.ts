import type { Command } from 'commander';
import { dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { Mistake } from './mistake';
import { print } from './output';

interface ExportOptions extends DataOption {
  readonly season?: string;
}

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('print a finished game’s signed record, or a season’s bundle, as one JSON document')
    .argument('[game]', 'the game’s id, which ends its address on the site')
    .option('--season <id>', 'a season’s id, as standings --json gives it, in place of a game’s')
    .addOption(dataOption())
    .action(async (game: string | undefined, options: ExportOptions, command: Command) => {
      const id = game ?? options.season;
      if (id === undefined || (game !== undefined && options.season !== undefined))
        command.error('error: name one game, or one season with --season');
      const location = await existingDatabaseLocation(options);
      const { exportBundle, exportRecord } = await import('@spellkeeper/api');
      const record = await (game === undefined ? exportBundle : exportRecord)(location, id);
      if (!record.ok) throw new Mistake(`Cannot export ${id}. ${record.refusal.message}`);
      // What `print` spells out can only be inside a string, where it is JSON's own escape.
      print(record.value.text.trimEnd());
    });
}
