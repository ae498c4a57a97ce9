import { readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
import license from 'rollup-plugin-license';
import { root } from './root.js';

const OURS = /^(\.|#|@spellkeeper\/|spellkeeper\/|@oxc-project\/runtime|\0)/;
// The package's `dependencies` stay out of its bundle: they find files of their own, start threads from their own text,
// or must be the same copy that one of those uses.
const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const UNBUNDLED = new RegExp(`^(${Object.keys(dependencies).join('|')})($|/)`);
// Nest asks for these only when a feature that we do not use is turned on.
const NOT_INSTALLED =
  /^(@apollo\/(gateway|subgraph)|@as-integrations\/fastify|@nestjs\/(microservices|platform-express|websockets)|class-(transformer|validator)|ts-morph)($|\/)/;

/**
 * Bundles our own TypeScript for Node, leaving packages where they are installed unless `withPackages`. Each dynamic
 * import becomes a file of its own, so a command loads only what it uses. The worker threads' code is always added.
 * @param {Record<string, string>} input Source files by the name of their bundle.
 * @param {string} folder Emptied first, unless `empty` is false. It must be within the checkout, to find the packages.
 */
export async function bundle(input, folder, { empty = true, withPackages = false } = {}) {
  if (!/^dist(-[\w-]+)?$/.test(folder)) {
    throw new Error(
      `A build empties its folder, so that must be named dist or dist-something, not ${folder}.`,
    );
  }
  await build({
    cwd: root,
    input: {
      ...input,
      thread: 'apps/api/src/threads/thread.ts',
      'site-thread': 'apps/api/src/server/site-thread.ts',
    },
    platform: 'node',
    tsconfig: join(root, 'tsconfig.base.json'),
    external: withPackages ? [UNBUNDLED, NOT_INSTALLED] : (id) => !OURS.test(id) && !isAbsolute(id),
    plugins: withPackages
      ? [license({ cwd: root, thirdParty: { output: join(root, folder, 'LICENCES.txt') } })]
      : [],
    transform: { target: 'node20.19' },
    output: { dir: join(root, folder), cleanDir: empty, keepNames: true },
  });
}

/**
 * Node takes longer to find and read the packages' thousands of files than to do all the rest of a start.
 * @param {string} folder
 */
export function bundleServer(folder) {
  return bundle({ spellkeeper: 'apps/cli/src/main.ts' }, folder, { withPackages: true });
}
