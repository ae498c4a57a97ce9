import { openDatabase, type DatabaseLocation } from '@spellkeeper/database';
import { CHAIN_START, canonicalJson, chainHash, digestBody } from '@spellkeeper/digest';

/** Opens a stopped server's database. */
export async function withPool(location: DatabaseLocation, work) {
  const database = await openDatabase(location);
  return work(database.pool).finally(() => database.close());
}

/** Does what only the database's owner can: lifts the guard on the ledger, and changes it. */
export async function unguarded(pool, statements: [text: string, values: unknown[]][]) {
  await pool.query('ALTER TABLE "Event" DISABLE TRIGGER events_are_immutable');
  for (const [text, values] of statements) await pool.query(text, values);
  await pool.query('ALTER TABLE "Event" ENABLE ALWAYS TRIGGER events_are_immutable');
}

/** Gives a stream's first event of a type another body and hashes the stream afresh, or removes it if `change` gives null. */
export async function forgeEvent(pool, stream: string, type: string, change, { rehash = true } = {}) {
  const { rows } = await pool.query(
    'SELECT *, "at"::float8 AS "at" FROM "Event" WHERE "stream" = $1 ORDER BY "version"',
    [stream],
  );
  const forged = rows.find((event) => event.type === type);
  forged.body = change(forged.body);
  let hash = CHAIN_START;
  const rewrite = (event) => {
    hash = rehash ? chainHash(hash, event, digestBody(canonicalJson(event.body), event.salt)) : event.hash;
    return [
      'UPDATE "Event" SET "body" = $2, "hash" = $3 WHERE "position" = $1',
      [event.position, event.body, hash],
    ];
  };
  await unguarded(
    pool,
    forged.body ? rows.map(rewrite) : [['DELETE FROM "Event" WHERE "position" = $1', [forged.position]]],
  );
  return { version: forged.version, position: Number(forged.position) };
}
