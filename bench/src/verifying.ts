import assert from 'node:assert/strict';
import { availableParallelism, loadavg } from 'node:os';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { bundledList, verifyRecord, type ListFinder } from '@spellkeeper/record';
import Table from 'cli-table3';
import { Command } from 'commander';
import { wholeNumber } from '../../apps/cli/src/whole-number';
import { spellkeeper } from './command';
import { withFolder } from './databases';
import { median } from './statistics';

const options = new Command('npm run bench:verify --')
  .description('Times the verifier on a full game of each kind, and on a small and a large ledger.')
  .option('--runs <n>', 'how many times to verify each game', wholeNumber(1, 99), 9)
  .option(
    '--teams <n>',
    'teams in the large ledger’s season, of four boards a fixture',
    wholeNumber(2, 40),
    12,
  )
  .parse()
  .opts<{ runs: number; teams: number }>();

const table = new Table({
  head: ['what', 'events', 'ms', 'peak MB'],
  colAligns: ['left', 'right', 'right', 'right'],
  style: { head: [], border: [], compact: true },
});

function report(what: string, events: number, ms: number, megabytes?: number): void {
  table.push([
    what,
    ...[events, ms, megabytes].map(
      (figure) => figure?.toLocaleString('en-GB', { maximumFractionDigits: 0 }) ?? '',
    ),
  ]);
}

async function timeRecord(text: string): Promise<void> {
  const findList: ListFinder = (name) => (name === 'dictionary' ? englishDictionary() : bundledList(name));
  const { game } = await verifyRecord(text, { findList });
  assert(game, 'An exported game is not valid.');
  const warm: number[] = [];
  for (let run = 0; run < options.runs; run++) {
    const started = performance.now();
    await verifyRecord(text, { findList });
    warm.push(performance.now() - started);
  }
  const cold = warm.map(() => spellkeeper(['verify', '-'], text));
  report(`${game.title}, library`, game.events, median(warm));
  report(
    `${game.title}, verify FILE`,
    game.events,
    median(cold.map(({ ms }) => ms)),
    median(cold.map(({ megabytes }) => megabytes)),
  );
}

/** Has bots play a season of full-length games, half of each kind, and gives their ids. */
function timeLedger(folder: string, teams: number, boards: number): string[] {
  console.error(`Playing a season of ${teams} teams.`);
  const season = ['--game', 'mixed', '--teams', `${teams}`, '--boards', `${boards}`, '--seed', 'bench'];
  const { games } = JSON.parse(spellkeeper(['simulate', '--data', folder, ...season, '--json']).stdout);
  const { stdout, ms, megabytes } = spellkeeper(['verify', '--data', folder, '--json']);
  const verdict = JSON.parse(stdout);
  assert.equal(verdict.games, games.length);
  report(`${games.length} games, verify --data`, verdict.events, ms, megabytes);
  return games;
}

console.error(
  `Node ${process.versions.node} on ${availableParallelism()} cores, with a load of ${loadavg()[0]} beforehand.`,
);
await withFolder(async (folder) => {
  for (const game of timeLedger(folder, 2, 2).slice(0, 2))
    await timeRecord(spellkeeper(['export', game, '--data', folder]).stdout);
});
await withFolder(async (folder) => timeLedger(folder, options.teams, 4));
console.log(table.toString());
