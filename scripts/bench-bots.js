import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { run } from './run.js';

const FOLDER = 'dist-bench-bots';

await installIfNeeded();
const { bundle } = await import('./bundle.js');
await bundle({ bots: 'bench/src/bots/main.ts' }, FOLDER);
await run(process.execPath, [join(FOLDER, 'bots.js'), ...process.argv.slice(2)]);
