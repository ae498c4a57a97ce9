import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { requireNewEnoughNode } from './node-version.js';
import { root } from './root.js';
import { runNpm } from './run.js';

/**
 * @param {string} lockfile
 * @returns {Record<string, { version: string, optional?: boolean }>} By their folders.
 */
function packagesIn(lockfile) {
  return JSON.parse(readFileSync(lockfile, 'utf8')).packages;
}

/**
 * npm writes its own record of node_modules last, so an interrupted install does not count.
 * @param {string} checkout
 */
export function isInstalled(checkout) {
  const record = join(checkout, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(checkout, 'package-lock.json'))).every(
    ([folder, { version, optional }]) =>
      folder === '' ||
      optional ||
      (installed[folder]?.version === version && existsSync(join(checkout, folder, 'package.json'))),
  );
}

export async function installIfNeeded() {
  requireNewEnoughNode();
  if (isInstalled(root)) return;
  console.error('Installing the packages that Spellkeeper needs. This takes a minute or two, once.');
  // Asked politely, npm goes on unpacking for many seconds, into the folder that the next start is clearing.
  await runNpm(['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'], {
    stopWith: 'SIGKILL',
  });
}
