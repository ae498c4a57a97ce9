import DataLoader from 'dataloader';

/**
 * Loaders gather the keys asked for in one tick into one query. They keep nothing afterwards,
 * so one can serve every request and subscription without going stale.
 */
export function batchOne<Row>(
  fetch: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<Row | null> {
  const load = batchMany(fetch, keyOf);
  return async (key) => (await load(key))[0] ?? null;
}

/** For keys with any number of rows, which keep the order that they were fetched in. */
export function batchMany<Row>(
  fetch: (keys: string[]) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): (key: string) => Promise<Row[]> {
  const loader = new DataLoader<string, Row[]>(
    async (keys) => {
      const groups = new Map<string, Row[]>(keys.map((key) => [key, []]));
      // PostgreSQL refuses a NUL, which would fail everyone in the batch. No stored key has one.
      const askable = [...groups.keys()].filter((key) => !key.includes('\0'));
      for (const row of await fetch(askable)) groups.get(keyOf(row))?.push(row);
      return keys.map((key) => groups.get(key) ?? []);
    },
    { cache: false },
  );
  return (key) => loader.load(key);
}
