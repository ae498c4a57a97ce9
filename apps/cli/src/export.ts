import type { Command } from 'commander';
import { dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { Mistake } from './mistake';
import { print } from './output';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('print a finished game’s signed record, as one JSON document')
    .argument('<game>', 'the game’s id, which ends its address on the site')
    .addOption(dataOption())
    .action(async (game: string, options: DataOption) => {
      const location = await existingDatabaseLocation(options);
      const { exportRecord } = await import('@spellkeeper/api');
      const record = await exportRecord(location, game);
      if (!record.ok) throw new Mistake(`Cannot export ${game}. ${record.refusal.message}`);
      // What `print` spells out can only be inside a string, where it is JSON's own escape.
      print(record.value.text.trimEnd());
    });
}
