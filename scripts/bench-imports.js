import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { run, runTool } from './run.js';

const FOLDER = 'dist-bench';

await installIfNeeded();
await runTool('nx', ['run', 'database:generate'], { quiet: true });
const { bundle } = await import('./bundle.js');
await bundle({ imports: 'bench/src/imports.ts' }, FOLDER);
await run(process.execPath, [join(FOLDER, 'imports.js')]);
