import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from '../../../scripts/root.js';

/** Loads from bench/node_modules, which the bundles cannot otherwise see. */
export const requirePeer: NodeJS.Require = createRequire(join(root, 'bench', 'package.json'));
