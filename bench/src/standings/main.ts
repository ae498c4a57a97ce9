import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { startServer, type RunningServer } from '@spellkeeper/api';
import { Database, openDatabase } from '@spellkeeper/database';
import { accept } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { clubStream } from '../../../apps/api/src/clubs/club';
import { Archive } from '../../../apps/api/src/standings/archive';
import { withFolder } from '../databases';
import { median } from '../statistics';
import { idOf, MadeUpHistory } from './made-up-history';

// Next can be started only once in a process, so each size has a run of its own.
const [LEAGUES = 1, SEASONS = 1] = process.argv.slice(2).map(Number);
const RUNS = 7;
const PAGES = [
  '/standings',
  '/standings/ratings',
  '/standings/players',
  '/standings/clubs',
  `/leagues/${idOf('league', 0)}/standings/teams`,
  `/clubs/${idOf('club', 0)}/standings/ladder`,
  `/clubs/${idOf('club', 0)}/standings`,
  `/players/${idOf('player', 0)}`,
  `/players/${idOf('player', 0)}/head-to-head`,
];

const serve = (folder: string, site: 'built' | 'none'): Promise<RunningServer> =>
  startServer({ database: { folder }, host: '127.0.0.1', port: 0, demo: false, site });

/** Adds an event that nothing reads at `position`, and says that every reader has passed it. No server may be running. */
async function moveHead({ pool }: Database, position: number): Promise<void> {
  await pool.query(
    `INSERT INTO "Event" VALUES ($1, $2, 1, 'Nothing', 1, 'bench', $2, '', 0, 0, '{}', NULL, '')`,
    [position, `bench/${position}`],
  );
  await pool.query('UPDATE "Checkpoint" SET "position" = $1', [position]);
}

async function fill(database: Database): Promise<MadeUpHistory> {
  const history = new MadeUpHistory(LEAGUES);
  async function insert(tables: Record<string, object[]>): Promise<void> {
    for (const [table, rows] of Object.entries(tables).filter(([, rows]) => rows.length > 0)) {
      const sql = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`;
      await database.pool.query(sql, [JSON.stringify(rows)]);
    }
  }
  await insert(history.people());
  for (let season = 1; season <= SEASONS; season++) {
    for (let league = 0; league < LEAGUES; league++) await insert(history.season(league, season));
  }
  await moveHead(database, history.position);
  await database.pool.query('ANALYZE');
  return history;
}

/** The processor time of the whole process, database included. Unlike the clock's, it holds on a busy machine. */
async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

function time({ url }: RunningServer, path: string): Promise<number> {
  return timed(async () => {
    const response = await fetch(url + path);
    assert(response.ok && /player0|team0|club0/.test(await response.text()), `${path} did not show anyone.`);
  });
}

async function typical(measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return median(times);
}

async function measure(server: RunningServer, history: MadeUpHistory): Promise<Record<string, number>> {
  const database = server.get(Database);
  /** Marks a game as changed at a new position, as a ruling does, and then asks for the ratings. */
  async function afterChange(game: string | undefined): Promise<number> {
    const ledger = server.get(Ledger);
    const header = { id: randomUUID(), name: 'RenameClub', sender: 'bench' };
    await ledger.execute(header, clubStream, 'bench', () => accept({ type: 'ClubRenamed' }));
    await database.pool.query('UPDATE "Game" SET "settled" = $1 WHERE "id" = $2', [
      await ledger.head(),
      game,
    ]);
    return time(server, '/standings/ratings');
  }
  const heap = (): number => (globalThis.gc?.(), process.memoryUsage().heapUsed / 2 ** 20);

  const before = heap();
  const figures: Record<string, number> = {
    'reading the results after a start': await timed(() => server.get(Archive).edition()),
  };
  const memory = Math.round(heap() - before);
  for (const path of PAGES) figures[path] = await typical(() => time(server, path));
  figures['ratings after a new game'] = await typical(() => afterChange(history.games.at(-1)));
  figures['ratings after a ruling on the first game'] = await typical(() => afterChange(history.games[0]));
  return { ...figures, 'memory for the results, in MB': memory };
}

await withFolder(async (folder) => {
  // A first start makes the checkpoints.
  await (await serve(folder, 'none')).close();
  const database = await openDatabase({ folder });
  const history = await fill(database).finally(() => database.close());
  const server = await serve(folder, 'built');
  const figures = await measure(server, history).finally(server.close);
  console.log(`${history.games.length} games, in milliseconds of processor time on the embedded database:`);
  console.table(figures);
});
