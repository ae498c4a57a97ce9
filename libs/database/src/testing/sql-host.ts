// A process that opens a folder and answers a line of JSON for each line of SQL, for tests to kill or starve.
import { createInterface } from 'node:readline';
import { openDatabase } from '../database';

const database = await openDatabase({ folder: process.argv[2]! }).catch((error) => {
  console.error(`${error.name}: ${error.message}`);
  process.exit(1);
});

for await (const sql of createInterface(process.stdin)) {
  const answer = await database.pool.query(sql).then(
    ({ rows }) => ({ rows }),
    ({ code }) => ({ code }),
  );
  console.log(JSON.stringify({ ...answer, memory: process.memoryUsage.rss() }));
}
await database.close();
