#!/usr/bin/env node
// The installed command. It says what is wrong where loading the build would fail with a stack trace.
import { existsSync } from 'node:fs';
import { requireNewEnoughNode } from '../scripts/node-version.js';

const BUILD = new URL('../dist/spellkeeper.js', import.meta.url);

requireNewEnoughNode();
if (!existsSync(BUILD)) {
  console.error(
    'This copy of Spellkeeper has not been built. In a checkout, run npm run build and then npm pack, and install the file that it makes.',
  );
  process.exit(1);
}
await import(BUILD.href);
