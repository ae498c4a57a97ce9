// This file, and all that it imports, runs before anything is installed: it may use only Node.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from './fingerprint.js';
import { installIfNeeded } from './install.js';
import { root } from './root.js';
import { runTargets } from './run.js';

// In dist, so that any other build of the server removes it.
const STAMP = join(root, 'dist', '.built-from');
const OUTPUTS = [STAMP, join(root, 'dist', 'spellkeeper.js'), join(root, 'apps/web/.next/BUILD_ID')];

/** Installs and builds whatever is missing or stale. */
export async function setUp() {
  await installIfNeeded();
  const sources = fingerprint(root);
  if (OUTPUTS.every(existsSync) && readFileSync(STAMP, 'utf8') === sources) return;

  console.error(
    'Building the server and the site, which takes a minute or two. Later starts skip this until the code changes.',
  );
  rmSync(STAMP, { force: true });
  await runTargets(['bundle', 'build'], { quiet: true });
  writeFileSync(STAMP, sources);
}
