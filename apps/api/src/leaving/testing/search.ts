import { everythingFrom } from '../../privacy/testing/sweep';
import type { Client } from '../../testing/client';

/** The tables, the job queue's among them, in which any row matches. */
export async function tablesHolding(pool, pattern: RegExp): Promise<string[]> {
  const { rows: tables } = await pool.query(
    `SELECT table_name AS name, format('%I.%I', table_schema, table_name) AS path FROM information_schema.tables
     WHERE table_type = 'BASE TABLE' AND table_schema NOT IN ('pg_catalog', 'information_schema') ORDER BY 1`,
  );
  const holding = [];
  for (const { name, path } of tables) {
    const { rowCount } = await pool.query(`SELECT FROM ${path} t WHERE t::text ~* $1 LIMIT 1`, [
      pattern.source,
    ]);
    if (rowCount) holding.push(name);
  }
  return holding;
}

/** Every field that can be reached from these, with every file and feed that they point to, by where it came from. */
export async function everythingServed(client: Client, starts: string[], pages: string[]) {
  const fields = await everythingFrom(client, starts);
  const served = { fields };
  for (const path of new Set([...pages, ...(fields.match(/\/files\/[^"]+\.(csv|txt|ics)[^"]*/g) ?? [])])) {
    const response = await fetch(client.url + path, { headers: { cookie: client.cookie } });
    expect([path, response.status]).toEqual([path, 200]);
    served[path] = response.headers.get('content-disposition') + (await response.text());
  }
  return served;
}
