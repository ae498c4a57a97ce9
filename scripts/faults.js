import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { run, runTargets } from './run.js';

const FOLDER = 'dist-faults';

await installIfNeeded();
await runTargets(['bundle'], { quiet: true });
const { bundle } = await import('./bundle.js');
await bundle({ faults: 'faults/main.ts' }, FOLDER);
await run(process.execPath, [join(FOLDER, 'faults.js'), ...process.argv.slice(2)]);
