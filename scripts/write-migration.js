// Writes the one migration that has not been released, afresh from the schema. With --release it then seals that
// migration, by keeping a copy of the schema in its folder, and the next change begins a new one.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './root.js';

const MIGRATIONS = 'prisma/migrations';
const SEAL = 'released-schema';
/** What Prisma cannot work out, such as a change to prisma/sql or to rows. It runs last. */
const BY_HAND = 'by-hand.sql';

const released = readdirSync(join(root, MIGRATIONS))
  .filter((name) => existsSync(join(root, MIGRATIONS, name, SEAL)))
  .sort();
const latest = released.at(-1);
const name = latest ? `${String(released.length + 1).padStart(4, '0')}_changes` : '0001_initial';
const folder = join(root, MIGRATIONS, name);

const earlier = latest ? [`${MIGRATIONS}/${latest}/${SEAL}`] : [];
const sql =
  execFileSync(process.execPath, [join(root, 'scripts', 'schema-sql.js'), ...earlier], { encoding: 'utf8' }) +
  (existsSync(join(folder, BY_HAND)) ? readFileSync(join(folder, BY_HAND), 'utf8') : '');

if (sql.trim() === '-- This is an empty migration.') {
  rmSync(folder, { recursive: true, force: true });
  console.error(`No table has changed since ${latest} was released.`);
} else {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'migration.sql'), sql);
  console.error(`Wrote ${MIGRATIONS}/${name}/migration.sql.`);
  if (process.argv.includes('--release'))
    cpSync(join(root, 'prisma/schema'), join(folder, SEAL), { recursive: true });
}
