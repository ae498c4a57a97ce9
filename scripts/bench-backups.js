import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { run, runTool } from './run.js';

const FOLDER = 'dist-bench-backups';

await installIfNeeded();
await runTool('nx', ['run', 'database:generate'], { quiet: true });
const { bundle, bundleServer } = await import('./bundle.js');
// Apart, so that the command is split into the same files as in a real build.
await bundleServer(`${FOLDER}-command`);
await bundle({ backups: 'bench/src/backups.ts' }, FOLDER);
await run(process.execPath, [join(FOLDER, 'backups.js'), ...process.argv.slice(2)]);
