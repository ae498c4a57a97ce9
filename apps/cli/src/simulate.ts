import { randomBytes } from 'node:crypto';
import { FEWEST_TEAMS, MOST_BOARDS, MOST_TEAMS } from '@spellkeeper/competition';
import { DEFAULT_OPTIONS, MOST_HANDS } from '@spellkeeper/wxyzaerds';
import { Option, type Command } from 'commander';
import { databaseLocation, dataOption, type DataOption } from './database-option';
import { note, print, printJson } from './output';
import { wholeNumber } from './whole-number';

const PROGRESS_EVERY_MS = 1_000;

interface SimulateOptions extends DataOption {
  readonly teams: number;
  readonly boards: number;
  readonly hands: number;
  readonly seed?: string;
  readonly json: boolean;
}

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('have bots play a whole round-robin season, as a sample league, and print its table')
    .addOption(dataOption())
    .addOption(
      new Option('--game <game>', 'the game on the boards').choices(['wxyzaerds']).default('wxyzaerds'),
    )
    .option('--teams <n>', 'how many teams', wholeNumber(FEWEST_TEAMS, MOST_TEAMS), 8)
    .option('--boards <n>', 'boards in each fixture', wholeNumber(1, MOST_BOARDS), 4)
    .option('--hands <n>', 'hands for each player', wholeNumber(1, MOST_HANDS), DEFAULT_OPTIONS.hands)
    .option('--seed <text>', 'the same seed gives the same dice, and so the same table (default: a new one)')
    .option('--json', 'print JSON', false)
    .action(run);
}

async function run(options: SimulateOptions): Promise<void> {
  const { teams, boards, hands, seed = randomBytes(8).toString('hex') } = options;
  const location = databaseLocation(options);
  note(`Playing a season of ${teams} teams, with the seed ${seed}.`);
  const { simulate } = await import('@spellkeeper/api');
  let lastNoted = 0;
  const season = await simulate(location, { teams, boards, hands, seed }, ({ finished, fixtures }) => {
    if (performance.now() - lastNoted < PROGRESS_EVERY_MS) return;
    lastNoted = performance.now();
    note(`Fixtures finished: ${finished} of ${fixtures}.`);
  });
  if (options.json) return printJson({ ...season, seed });
  const { drawStandings } = await import('./standings-table');
  print(drawStandings(season));
  note(`Games: ${season.games.length}. Events: ${season.events}. The season's id is ${season.season}.`);
}
