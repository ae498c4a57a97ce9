import { randomBytes } from 'node:crypto';
import { FEWEST_TEAMS, MOST_BOARDS, MOST_IN_ROUND_ROBIN } from '@spellkeeper/competition';
import { DEFAULT_OPTIONS, MOST_HANDS } from '@spellkeeper/wxyzaerds';
import { Option, type Command } from 'commander';
import { databaseLocation, dataOption, type DataOption } from './database-option';
import { note, print, printJson } from './output';
import { wholeNumber } from './whole-number';

const GAMES = ['wxyzaerds', 'wordplay', 'mixed'] as const;
const PROGRESS_EVERY_MS = 1_000;

interface SimulateOptions extends DataOption {
  readonly game: (typeof GAMES)[number];
  readonly teams: number;
  readonly boards: number;
  readonly hands: number;
  readonly turns: number;
  readonly seed?: string;
  readonly json: boolean;
}

export function addSimulateCommand(program: Command): void {
  program
    .command('simulate')
    .description('have bots play a whole round-robin season, as a sample league, and print its table')
    .addOption(dataOption())
    .addOption(
      new Option('--game <game>', 'the game on the boards; mixed has half of each')
        .choices(GAMES)
        .default('wxyzaerds'),
    )
    .option('--teams <n>', 'how many teams', wholeNumber(FEWEST_TEAMS, MOST_IN_ROUND_ROBIN), 8)
    .option('--boards <n>', 'boards in each fixture', wholeNumber(1, MOST_BOARDS), 4)
    .option(
      '--hands <n>',
      'hands for each player, in Wxyzaerds',
      wholeNumber(1, MOST_HANDS),
      DEFAULT_OPTIONS.hands,
    )
    .option('--turns <n>', 'turns as Moderator for each player, in Wordplay', wholeNumber(1, 3), 3)
    .option('--seed <text>', 'the same seed gives the same games, and so the same table (default: a new one)')
    .option('--json', 'print JSON', false)
    .action(run);
}

/** A mixed fixture with an odd number of boards has one more of Wxyzaerds. */
function boardGroupsOf({
  game,
  boards,
  hands,
  turns,
}: SimulateOptions): { game: string; boards: number; length: number }[] {
  const wordplay = { wxyzaerds: 0, wordplay: boards, mixed: Math.floor(boards / 2) }[game];
  return [
    { game: 'wxyzaerds', boards: boards - wordplay, length: hands },
    { game: 'wordplay', boards: wordplay, length: turns },
  ].filter((group) => group.boards > 0);
}

function checkUsage({ game, boards }: SimulateOptions, command: Command): void {
  const asked = (option: string): boolean => command.getOptionValueSource(option) === 'cli';
  if (game === 'mixed' && boards < 2) command.error('A mixed fixture needs at least 2 boards.');
  if (game === 'wordplay' && asked('hands'))
    note('Wordplay has no hands, so --hands is not used. Set its length with --turns.');
  if (game === 'wxyzaerds' && asked('turns'))
    note('Wxyzaerds has no turns as Moderator, so --turns is not used. Set its length with --hands.');
}

async function run(options: SimulateOptions, command: Command): Promise<void> {
  checkUsage(options, command);
  const { teams, seed = randomBytes(8).toString('hex') } = options;
  const location = databaseLocation(options);
  note(`Playing a season of ${teams} teams, with the seed ${seed}.`);
  const { simulate } = await import('@spellkeeper/api');
  let lastNoted = 0;
  const season = await simulate(
    location,
    { teams, boardGroups: boardGroupsOf(options), seed },
    ({ finished, fixtures }) => {
      if (performance.now() - lastNoted < PROGRESS_EVERY_MS) return;
      lastNoted = performance.now();
      note(`Fixtures finished: ${finished} of ${fixtures}.`);
    },
  );
  if (options.json) return printJson({ ...season, seed });
  const { drawSeason } = await import('./standings-table');
  print(drawSeason(season));
  note(`Games: ${season.games.length}. Events: ${season.events}. The season's id is ${season.season}.`);
}
