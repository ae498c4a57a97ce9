import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

// The site's pages of rules are made from docs.
const SOURCE_FOLDERS = ['apps', 'docs', 'libs', 'prisma', 'scripts'];
const SETTINGS_FILE = /\.(json|js|ts)$/;
const NOT_SOURCE = /^(\..*|node_modules|generated|testing|next-env\.d\.ts|.*\.spec\.ts|.*\.tsbuildinfo)$/;

/** @param {string} name Of a file or a folder. */
export const isSource = (name) => !NOT_SOURCE.test(name);

/**
 * @param {string} checkout
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(checkout, folder) {
  return readdirSync(join(checkout, folder), { withFileTypes: true })
    .filter(({ name }) => isSource(name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? sourcesIn(checkout, path) : [path];
    });
}

/**
 * A hash of everything that a build reads. It takes milliseconds, where asking Nx takes seconds.
 * @param {string} checkout
 */
export function fingerprint(checkout) {
  const settings = readdirSync(checkout).filter((name) => SETTINGS_FILE.test(name));
  const sources = SOURCE_FOLDERS.flatMap((folder) => sourcesIn(checkout, folder));
  const hash = createHash('sha256');
  for (const path of [...settings, ...sources].sort()) {
    hash.update(`\0${path}\0`).update(readFileSync(join(checkout, path)));
  }
  return hash.digest('hex');
}
