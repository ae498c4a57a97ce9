import { Option, type Command } from 'commander';
import { dataOption, existingDatabaseLocation, type DataOption } from './database-option';
import { Mistake } from './mistake';
import { print, printJson } from './output';
import type { FileOptions } from './standings-file';
import { parsePoints } from './table-options';

interface StandingsOptions extends DataOption, FileOptions {
  readonly season?: string;
}

const COLUMNS = `
The file is CSV, TSV or .xlsx, with the columns home, away, home score and away score:
  spellkeeper standings results.csv --points 3,1,0 --tie-breaks spread,scored`;

export function addStandingsCommand(program: Command): void {
  program
    .command('standings')
    .description('print a table from a file of results, or the stored table of a season')
    .argument('[file]', 'the results; - is standard input')
    .addOption(
      new Option('--points <win,draw,loss>', 'match points, for a file')
        .argParser(parsePoints)
        .default({ win: 2, draw: 1, loss: 0 }, '2,1,0'),
    )
    .option('--tie-breaks <steps>', 'the steps after match points, for a file', 'head-to-head,spread')
    .addOption(dataOption())
    .option('--season <id>', 'the stored season (default: the newest)')
    .option('--json', 'print JSON', false)
    .addHelpText('after', COLUMNS)
    .action(standings);
}

async function standings(
  file: string | undefined,
  options: StandingsOptions,
  command: Command,
): Promise<void> {
  const given = (option: string): boolean => command.getOptionValueSource(option) === 'cli';
  if (file === undefined) {
    if (given('points') || given('tieBreaks'))
      command.error('error: --points and --tie-breaks need a file of results');
    return storedStandings(options);
  }
  if (given('data') || given('season'))
    command.error('error: --data and --season cannot be used with a file');
  const { standingsOfFile } = await import('./standings-file');
  return standingsOfFile(file, options, command);
}

async function storedStandings(options: StandingsOptions): Promise<void> {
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
  const { drawSeason } = await import('./standings-table');
  print(drawSeason(found));
}
