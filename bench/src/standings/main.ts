import assert from 'node:assert/strict';
import { startServer, type RunningServer } from '@spellkeeper/api';
import { Database } from '@spellkeeper/database';
import { withFolder } from '../databases';
import { median } from '../statistics';
import { idOf, MadeUpHistory } from './made-up-history';

const SIZES = [
  { leagues: 1, seasons: 4 },
  { leagues: 40, seasons: 20 },
];
const RUNS = 9;
const PAGES = [
  '/standings',
  '/standings/ratings',
  '/standings/players',
  '/standings/clubs',
  `/leagues/${idOf('league', 0)}/standings/teams`,
  `/clubs/${idOf('club', 0)}/standings/ladder`,
  `/clubs/${idOf('club', 0)}/standings`,
  `/players/${idOf('player', 0)}`,
];

const serve = (folder: string, site: 'built' | 'none'): Promise<RunningServer> =>
  startServer({ database: { folder }, host: '127.0.0.1', port: 0, demo: false, site });

/** Adds an event that nothing reads at `position`, and says that every reader has passed it. */
async function moveHead({ pool }: Database, position: number): Promise<void> {
  await pool.query(
    `INSERT INTO "Event" VALUES ($1, $2, 1, 'Nothing', 1, 'bench', $2, '', 0, 0, '{}', NULL, '')`,
    [position, `bench/${position}`],
  );
  await pool.query('UPDATE "Checkpoint" SET "position" = $1', [position]);
}

async function fill(
  database: Database,
  { leagues, seasons }: (typeof SIZES)[number],
): Promise<MadeUpHistory> {
  const history = new MadeUpHistory(leagues);
  async function insert(tables: Record<string, object[]>): Promise<void> {
    for (const [table, rows] of Object.entries(tables).filter(([, rows]) => rows.length > 0)) {
      const sql = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1)`;
      await database.pool.query(sql, [JSON.stringify(rows)]);
    }
  }
  await insert(history.people());
  for (let season = 1; season <= seasons; season++) {
    for (let league = 0; league < leagues; league++) await insert(history.season(league, season));
  }
  await moveHead(database, history.position);
  await database.pool.query('ANALYZE');
  return history;
}

async function time({ url }: RunningServer, path: string): Promise<number> {
  const start = performance.now();
  const response = await fetch(url + path);
  assert(response.ok && /player0|team0|club0/.test(await response.text()), `${path} did not show anyone.`);
  return Math.round(performance.now() - start);
}

async function typical(measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return median(times);
}

async function measure(server: RunningServer, history: MadeUpHistory): Promise<Record<string, number>> {
  const database = server.get(Database);
  /** Marks the first or the last game as changed, as a ruling does, and then asks for the ratings. */
  async function afterChange(order: 'ASC' | 'DESC'): Promise<number> {
    const game = `SELECT "id" FROM "Game" ORDER BY "ended" ${order} LIMIT 1`;
    await database.pool.query(`UPDATE "Game" SET "settled" = $1 WHERE "id" = (${game})`, [
      ++history.position,
    ]);
    await moveHead(database, history.position);
    return time(server, '/standings/ratings');
  }
  const heap = (): number => (globalThis.gc?.(), process.memoryUsage().heapUsed / 2 ** 20);

  await fetch(`${server.url}/clubs`);
  const before = heap();
  const figures: Record<string, number> = {
    'the first page after a start': await time(server, '/standings/ratings'),
  };
  for (const path of PAGES) figures[path] = await typical(() => time(server, path));
  figures['ratings after a new game'] = await typical(() => afterChange('DESC'));
  figures['ratings after a ruling on the first game'] = await typical(() => afterChange('ASC'));
  return { ...figures, 'memory taken, in MB': Math.round(heap() - before) };
}

const table: Record<string, Record<string, number>> = {};
for (const size of SIZES) {
  await withFolder(async (folder) => {
    const filling = await serve(folder, 'none');
    const history = await fill(filling.get(Database), size).finally(filling.close);
    const server = await serve(folder, 'built');
    const figures = await measure(server, history).finally(server.close);
    for (const [name, figure] of Object.entries(figures))
      (table[name] ??= {})[`${history.games} games`] = figure;
  });
}
console.log('Milliseconds for a whole page, on the embedded database:');
console.table(table);
