import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { Command, Option } from 'commander';
import { at } from '@spellkeeper/decider';
import { wholeNumber } from '../../../apps/cli/src/whole-number';
import { exitOnSignals } from '../signals';
import { runCommands } from './commands';
import { passedOver } from './coverage';
import { decided, findLandmarks, gameOf, type Landmarks } from './landmarks';
import { Meter, type Costs } from './meter';
import { openPages, scriptKilobytes } from './pages';
import { askQueries } from './queries';
import { FIRST_STANDINGS, growth, slowest } from './report';
import { withServer } from './serving';
import { tourAccounts } from './tours/accounts';
import { tourCalendar } from './tours/calendar';
import { tourCalls } from './tours/calls';
import { tourClubs } from './tours/clubs';
import { tourDictionary } from './tours/dictionary';
import { tourDisputes, tourFixtures } from './tours/fixtures';
import { createFriendly, tourGames } from './tours/games';
import { tourOrganising } from './tours/organising';
import { finishSwissRound } from './tours/swiss-round';
import { Visitor } from './visitor';
import { SHAPES, type WorldName } from './world/shapes';
import { Worlds } from './worlds';

/** The mutations, and whatever else needs something made first. */
const TOURS = {
  games: tourGames,
  accounts: tourAccounts,
  clubs: tourClubs,
  dictionary: tourDictionary,
  calls: tourCalls,
  fixtures: tourFixtures,
  disputes: tourDisputes,
  calendar: tourCalendar,
};
const PARTS = ['pages', 'queries', ...Object.keys(TOURS), 'organising', 'round', 'commands'];
const LAPS = 3;

interface Options {
  readonly seed: string;
  readonly keep?: string;
  readonly worlds: WorldName[];
  readonly parts: string[];
  readonly match: string;
  readonly runs: number;
  readonly slowest: number;
  readonly profile?: string;
  readonly out?: string;
}

const options = new Command('npm run bench:interfaces --')
  .description('Times every operation, page and command. docs/interfaces.md gives the method.')
  .option('--seed <text>', 'what the worlds are made from', randomBytes(4).toString('hex'))
  .option('--keep <dir>', 'keep the worlds in this folder, and use any that are there')
  .addOption(new Option('--worlds <names...>').choices(Object.keys(SHAPES)).default(Object.keys(SHAPES)))
  .addOption(new Option('--parts <names...>').choices(PARTS).default(PARTS))
  .option('--match <pattern>', 'time only the interfaces whose names match', '')
  .option('--runs <n>', 'how often to time each page and query', wholeNumber(1, 1_000), 5)
  .option('--slowest <n>', 'how many to list', wholeNumber(1, 1_000), 10)
  .option('--profile <dir>', 'write the server’s processor profile here')
  .option('--out <file>', 'write every figure here, as JSON')
  .parse()
  .opts<Options>();

exitOnSignals();

async function part(name: string, work: () => Promise<void>): Promise<void> {
  if (!options.parts.includes(name)) return;
  console.error(`  ${name}`);
  // A run is long, so the other parts still get their turn.
  await work().catch((error: unknown) => {
    console.error(`The part "${name}" failed.`, error);
    process.exitCode = 1;
  });
}

async function reportScripts({ spectator, league }: Landmarks): Promise<void> {
  const paths = { 'the home page': '/' };
  for (const [name, game] of Object.entries({ Wxyzaerds: 'wxyzaerds', Wordplay: 'wordplay' })) {
    const id = await createFriendly(league.organiser, { people: 1, bots: 2, [game]: {} });
    Object.assign(paths, { [`a game of ${name}`]: `/games/${id}` });
  }
  for (const [name, path] of Object.entries(paths))
    console.log(`JavaScript for ${name}: ${await scriptKilobytes(spectator, path)} kB in gzip.`);
}

async function visit(landmarks: Landmarks): Promise<void> {
  await landmarks.spectator.meter.timeChange(FIRST_STANDINGS, () =>
    landmarks.spectator.look('{ standingsEdition }'),
  );
  await part('pages', () => openPages(landmarks).then(() => reportScripts(landmarks)));
  await part('queries', () => askQueries(landmarks));
  for (const [name, tour] of Object.entries(TOURS))
    await part(name, async () => {
      for (let lap = 0; lap < LAPS; lap++) await tour(landmarks, lap);
    });
  await part('round', () => finishSwissRound(landmarks));
  await part('organising', () => tourOrganising(landmarks, 0));
}

/** On a copy, so that a kept world stays as it was built. */
async function measure(worlds: Worlds, name: WorldName): Promise<Costs> {
  console.error(`Timing the ${name}, with a load of ${loadavg()[0]}.`);
  const meter = new Meter(worlds, new RegExp(options.match), options.runs);
  const url = await worlds.create('trial', name);
  await worlds.forgetStatements();
  const node = options.profile
    ? ['--cpu-prof', '--cpu-prof-interval=4000', `--cpu-prof-dir=${options.profile}`]
    : [];
  const { league, swiss } = await withServer(meter, url, node, async (address) => {
    const landmarks = await findLandmarks(new Visitor(address, meter));
    await visit(landmarks);
    return landmarks;
  });
  await part('commands', async () => {
    const subjects = { game: gameOf(at(decided(league), 0)), season: swiss.seasonId };
    await runCommands(meter, {
      ...subjects,
      url: await worlds.create('trial', name),
      empty: await worlds.create('restored'),
    });
  });
  return meter.costs();
}

const worlds = await Worlds.open(options.keep);
const results: Partial<Record<WorldName, Costs>> = {};
for (const name of options.worlds) {
  await worlds.build(name, options.seed);
  const costs = (results[name] = await measure(worlds, name));
  console.log(`The slowest in the ${name}:\n${slowest(costs, options.slowest)}`);
  if (options.out) writeFileSync(options.out, JSON.stringify(results, null, 2));
}
await worlds.close();
if (results.history && results.federation) console.log(growth(results.history, results.federation));

if (options.match === '' && options.parts.length === PARTS.length) {
  const missed = await passedOver(Object.values(results).flatMap(Object.keys));
  if (missed.length > 0) {
    console.error(`Time these, or give the reason why not in coverage.ts:\n${missed.join('\n')}`);
    process.exitCode = 1;
  }
}
