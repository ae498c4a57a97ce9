import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '@spellkeeper/database';

/** Every area's part of the schema. Nest's `typePaths` is a glob, which finds nothing under "Program Files (x86)". */
export function readSchema(): string {
  const folder = join(packageRoot, 'apps/api/src');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.graphql'))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}
