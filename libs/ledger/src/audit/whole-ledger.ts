import { readByStream, type Sql } from '../event-store';
import type { StoredEvent } from '../stream';

const PAGE = 1_000;

/** Every event up to `head`, a stream at a time and in order within each. It holds one page, however long the ledger. */
export async function* pagesByStream(sql: Sql, head: number): AsyncGenerator<StoredEvent[]> {
  let page = await readByStream(sql, null, PAGE);
  for (let last = page.at(-1); last; last = page.at(-1)) {
    yield page.filter(({ position }) => position <= head);
    page = await readByStream(sql, last, PAGE);
  }
}

/** The first runs of positions that no event has, though a later one exists. */
export async function findGaps(sql: Sql, most: number): Promise<{ from: number; to: number }[]> {
  const { rows } = await sql.query<{ from: number; to: number }>(
    `SELECT (before + 1)::float8 AS "from", ("position" - 1)::float8 AS "to"
     FROM (SELECT "position", lag("position", 1, 0::bigint) OVER (ORDER BY "position") AS before FROM "Event") e
     WHERE "position" > before + 1 LIMIT $1`,
    [most],
  );
  return rows;
}
