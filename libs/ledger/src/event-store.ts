import type pg from 'pg';
import type { StoredEvent } from './stream';

/** A pool, or a client that is in a transaction. */
export type Sql = Pick<pg.ClientBase, 'query'> | Pick<pg.Pool, 'query'>;

// Every load, rebuild and subscription comes through here, so these reads go straight to SQL.
const SELECT = `SELECT "position"::float8, "stream", "version", "type", "schemaVersion", "sender", "commandId",
  "commandName", "ordinal", "at"::float8, "body", "salt", "hash" FROM "Event" e`;

async function select(sql: Sql, clauses: string, values: unknown[]): Promise<StoredEvent[]> {
  return (await sql.query<StoredEvent>(`${SELECT} ${clauses}`, values)).rows;
}

export function readStream(
  sql: Sql,
  stream: string,
  after: number,
  limit: number | null,
): Promise<StoredEvent[]> {
  return select(sql, 'WHERE "stream" = $1 AND "version" > $2 ORDER BY "version" LIMIT $3', [
    stream,
    after,
    limit,
  ]);
}

/** The events of several streams, each past a version of its own, in order within each stream. */
export function readStreams(sql: Sql, after: ReadonlyMap<string, number>): Promise<StoredEvent[]> {
  return select(
    sql,
    `JOIN unnest($1::text[], $2::int[]) AS wanted (name, after) ON "stream" = name AND "version" > after ORDER BY "version"`,
    [[...after.keys()], [...after.values()]],
  );
}

/** The events from just past `after` up to `until`, of the given types or of all. */
export function readRange(
  sql: Sql,
  after: number,
  until: number,
  types?: readonly string[],
): Promise<StoredEvent[]> {
  return select(
    sql,
    'WHERE e."position" > $1 AND e."position" <= $2 AND ($3::text[] IS NULL OR "type" = ANY($3)) ORDER BY e."position"',
    [after, until, types],
  );
}

/** A command's events run from its first to just before the next command's. */
export async function readCommand(sql: Sql, sender: string, commandId: string): Promise<StoredEvent[]> {
  const { rows } = await sql.query<{ first: number; last: number }>(
    `SELECT e."position"::float8 AS first, coalesce(
       (SELECT min(n."position") - 1 FROM "Event" n WHERE n."position" > e."position" AND n."ordinal" = 0),
       (SELECT max("position") FROM "Event"))::float8 AS last
     FROM "Event" e WHERE "sender" = $1 AND "commandId" = $2 AND "ordinal" = 0`,
    [sender, commandId],
  );
  return rows[0] ? readRange(sql, rows[0].first - 1, rows[0].last) : [];
}

/** A page of the whole ledger in order of stream and version, from its start or from just past an event. */
export function readByStream(sql: Sql, after: StoredEvent | null, limit: number): Promise<StoredEvent[]> {
  const past = after ? 'WHERE ("stream", "version") > ($2, $3)' : '';
  const place = after ? [after.stream, after.version] : [];
  return select(sql, `${past} ORDER BY "stream", "version" LIMIT $1`, [limit, ...place]);
}

/** The latest event of each of these streams that has any. */
export function readLatest(sql: Sql, streams: readonly string[]): Promise<StoredEvent[]> {
  return select(
    sql,
    `JOIN unnest($1::text[]) AS wanted (name) ON "stream" = name
     AND "version" = (SELECT max("version") FROM "Event" WHERE "stream" = name COLLATE "C")`,
    [streams],
  );
}

export async function readHead(sql: Sql): Promise<number> {
  const { rows } = await sql.query<{ head: string | null }>('SELECT max("position") AS head FROM "Event"');
  return Number(rows[0]?.head ?? 0);
}
