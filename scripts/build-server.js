import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { bundleServer } from './bundle.js';
import { root } from './root.js';

const folder = process.env.BUILD_DIR ?? 'dist';
await bundleServer(folder);
chmodSync(join(root, folder, 'spellkeeper.js'), 0o755);
console.error(`Built ${folder}/spellkeeper.js.`);
