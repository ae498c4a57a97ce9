import type { Command } from 'commander';
import { dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { Mistake } from './mistake';
import { print, printJson } from './output';

interface StandingsOptions extends DataOption {
  readonly season?: string;
  readonly json: boolean;
}

export function addStandingsCommand(program: Command): void {
  program
    .command('standings')
    .description('print the stored table of a season')
    .addOption(dataOption())
    .option('--season <id>', 'the season (default: the newest)')
    .option('--json', 'print JSON', false)
    .action(standings);
}

async function standings(options: StandingsOptions): Promise<void> {
  const location = await existingDatabaseLocation(options);
  const { readStandings } = await import('@spellkeeper/api');
  const found = await readStandings(location, options.season);
  if (!found) {
    throw new Mistake(
      options.season === undefined
        ? 'There is no season here yet. Create a league on the site, or run spellkeeper simulate.'
        : `There is no season with the id ${options.season}.`,
    );
  }
  if (options.json) return printJson(found);
  const { drawStandings } = await import('./standings-table');
  print(drawStandings(found));
}
