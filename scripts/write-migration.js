// Until the first release there is one migration, written afresh from the schema. After it, a change
// is a new folder holding the difference, and the drift test checks that they all add up to the schema.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';

const FIRST = '0001_initial';
const migrations = join(root, 'prisma', 'migrations');

mkdirSync(join(migrations, FIRST), { recursive: true });
if (readdirSync(migrations).filter((name) => /^\d/.test(name)).length > 1) {
  console.error(`${FIRST} has been released, so it stays as it is. Put the change in a new migration.`);
} else {
  const sql = execFileSync(process.execPath, [join(root, 'scripts', 'schema-sql.js')]);
  writeFileSync(join(migrations, FIRST, 'migration.sql'), sql);
  console.error(`Wrote prisma/migrations/${FIRST}/migration.sql.`);
}
