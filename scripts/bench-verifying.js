import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { run, runTool } from './run.js';

const FOLDER = 'dist-bench-verifying';

await installIfNeeded();
await runTool('nx', ['run', 'database:generate'], { quiet: true });
const { bundle, bundleServer } = await import('./bundle.js');
// Apart, so that the command is split into the same files as in a real build.
await bundleServer(`${FOLDER}-command`);
await bundle({ verifying: 'bench/src/verifying.ts' }, FOLDER);
await run(process.execPath, [join(FOLDER, 'verifying.js'), ...process.argv.slice(2)]);
