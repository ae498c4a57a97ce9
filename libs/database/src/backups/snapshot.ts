import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { inTransaction } from '../transaction';
import type { Page, TextRow } from './format';
import { inLoadingOrder, LEFT_OUT, readTables, type TableShape } from './tables';

const PAGE_ROWS = 500;
/** Their rows are never removed, so these large tables can be read at leisure. */
const GROWING = ['Event', 'WordList'];
const AS_TEXT = { getTypeParser: () => String };

export interface Snapshot {
  readonly events: number;
  readonly pages: AsyncIterable<Page>;
}

/**
 * The database as it was at one moment. The only transaction is a short one, in which PostgreSQL copies the tables that can
 * change into cursors that outlast it. So the embedded database's one session never waits for the backup's disk.
 */
export async function withSnapshot(
  client: pg.ClientBase,
  use: (snapshot: Snapshot) => Promise<void>,
): Promise<void> {
  const cursors = new Map<TableShape, string>();

  const { tables, events } = await inTransaction(client, async () => {
    await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
    const head = await client.query<{ head: string | null }>('SELECT max("position") AS head FROM "Event"');
    const kept = (await readTables(client)).filter(({ name }) => !LEFT_OUT.includes(name));
    for (const table of kept.filter(({ name }) => !GROWING.includes(name))) {
      const cursor = pg.escapeIdentifier(`backup-${randomUUID()}`);
      await client.query(`DECLARE ${cursor} NO SCROLL CURSOR WITH HOLD FOR ${selectAll(table)}`);
      cursors.set(table, cursor);
    }
    return { tables: inLoadingOrder(kept), events: Number(head.rows[0]?.head ?? 0) };
  });

  async function* pages(): AsyncGenerator<Page> {
    for (const table of tables) {
      const cursor = cursors.get(table);
      const growing = table.name === 'Event' ? eventRows : wordListRows;
      for await (const rows of cursor ? cursorRows(client, cursor) : growing(client, table, events))
        yield { table: table.name, columns: table.columns, rows };
    }
  }

  try {
    await use({ events, pages: pages() });
  } finally {
    // The embedded session outlives this connection, and would keep them.
    await client.query([...cursors.values()].map((cursor) => `CLOSE ${cursor}`).join(';'));
  }
}

async function* cursorRows(client: pg.ClientBase, cursor: string): AsyncGenerator<TextRow[]> {
  for (;;) {
    const rows = await readText(client, `FETCH ${PAGE_ROWS} FROM ${cursor}`);
    if (rows.length === 0) return;
    yield rows;
  }
}

async function* eventRows(client: pg.ClientBase, table: TableShape, head: number): AsyncGenerator<TextRow[]> {
  const sql = `${selectAll(table)} WHERE "position" > $1 AND "position" <= $2 ORDER BY "position"`;
  for (let after = 0; after < head; after += PAGE_ROWS)
    yield await readText(client, sql, [after, Math.min(head, after + PAGE_ROWS)]);
}

/** One at a time, since each may be megabytes. A list that is newer than the snapshot does no harm. */
async function* wordListRows(client: pg.ClientBase, table: TableShape): AsyncGenerator<TextRow[]> {
  for (const id of await readText(client, 'SELECT "id" FROM "WordList" ORDER BY "id"'))
    yield await readText(client, `${selectAll(table)} WHERE "id" = $1`, [...id]);
}

function selectAll({ name, columns }: TableShape): string {
  return `SELECT ${columns.map(pg.escapeIdentifier).join(', ')} FROM ${pg.escapeIdentifier(name)}`;
}

async function readText(client: pg.ClientBase, text: string, values: unknown[] = []): Promise<TextRow[]> {
  return (await client.query<(string | null)[]>({ text, values, rowMode: 'array', types: AS_TEXT })).rows;
}
