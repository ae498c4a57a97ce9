import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { availableParallelism, loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase, type Database, type DatabaseLocation } from '@spellkeeper/database';
import Table from 'cli-table3';
import { Command } from 'commander';
import { wholeNumber } from '../../apps/cli/src/whole-number';
import { spellkeeper } from './command';
import { withDatabase, withFolder } from './databases';

const options = new Command('npm run bench:backup --')
  .description('Times a backup of a ledger of made-up rows, and of one ten times as long.')
  .option('--events <n>', 'how many events the longer has', wholeNumber(10_000, 10_000_000), 1_000_000)
  .option('--postgres', 'on a PostgreSQL server, instead of the embedded database', false)
  .parse()
  .opts<{ events: number; postgres: boolean }>();

const MOST_GROWTH = 12;
const BATCH = 10_000;
// About the size of a move's events, with a seed and a name for each game of 200 and a notice for every 50.
const MADE_UP_ROWS = `
  WITH numbers AS (SELECT n, md5(n::text) AS id FROM generate_series($1::int + 1, $2::int) n),
  secrets AS (INSERT INTO "Secret" SELECT 'seed/' || id || id, md5(id) || id FROM numbers WHERE n % 200 = 0),
  names AS (INSERT INTO "Name" SELECT id, 'Player ' || n FROM numbers WHERE n % 200 = 0),
  notices AS (INSERT INTO "Notice" ("player", "kind", "topic", "about", "at")
    SELECT id, 'turn', id, json_build_object('game', id), now() FROM numbers WHERE n % 50 = 0)
  INSERT INTO "Event" SELECT n, 'made-up/' || n / 200, n % 200 + 1, 'MadeUp', 1, 'player-' || n / 200, n || id, 'MakeMove', 0,
    1800000000000 + n, json_build_object('hand', n % 27, 'faces', left(id, 9), 'scores', ARRAY[n % 400, n % 311]), NULL,
    md5(id) || md5(id || id)
  FROM numbers`;

const table = new Table({
  head: ['events', 'file MB', 'ms', 'CPU ms', 'peak MB', 'longest wait, ms'],
  style: { head: [], border: [], compact: true },
});

/** The longest that a query waits while the embedded database takes a backup of itself. */
async function longestWait({ backups, pool }: Database): Promise<number | null> {
  if (!backups) return null;
  let longest = 0;
  let done = false;
  const taking = backups.take('manual').finally(() => (done = true));
  while (!done) {
    const asked = performance.now();
    await pool.query('SELECT');
    longest = Math.max(longest, performance.now() - asked);
    await sleep(10);
  }
  await taking;
  return longest;
}

/** Lengthens the ledger, and gives the milliseconds that the command then takes to back it up. */
async function timeBackup(
  location: DatabaseLocation,
  from: number,
  events: number,
  file: string,
): Promise<number> {
  console.error(`Backing up ${events} events.`);
  const database = await openDatabase(location);
  for (let at = from; at < events; at += BATCH)
    await database.pool.query(MADE_UP_ROWS, [at, Math.min(events, at + BATCH)]);
  await database.pool.query('VACUUM (ANALYZE)');
  const wait = await longestWait(database);
  await database.close();

  const args = ['backup', file, '--json'];
  const { stdout, ms, cpuMs, megabytes } =
    'folder' in location
      ? spellkeeper([...args, '--data', location.folder])
      : spellkeeper(args, '', location.url);
  assert.equal(JSON.parse(stdout).events, events);
  const figures = [events, statSync(file).size / 1e6, ms, cpuMs, megabytes, wait];
  table.push(figures.map((figure) => figure?.toLocaleString('en-GB', { maximumFractionDigits: 0 }) ?? ''));
  return ms;
}

/** The run with no events shows how much of the others is starting up. */
async function timeGrowth(location: DatabaseLocation, folder: string): Promise<void> {
  const tenth = Math.round(options.events / 10);
  await timeBackup(location, 0, 0, join(folder, 'empty'));
  const short = await timeBackup(location, 0, tenth, join(folder, 'short'));
  const long = await timeBackup(location, tenth, options.events, join(folder, 'long'));
  console.log(table.toString());
  console.log(
    `Ten times the events took ${(long / short).toFixed(1)} times as long, of at most ${MOST_GROWTH}.`,
  );
  if (long / short > MOST_GROWTH) process.exitCode = 1;
}

console.error(
  `Node ${process.versions.node} on ${availableParallelism()} cores, with a load of ${loadavg()[0]} beforehand.`,
);
await withFolder((folder) =>
  options.postgres
    ? withDatabase((url) => timeGrowth({ url }, folder))
    : timeGrowth({ folder: join(folder, 'data') }, folder),
);
