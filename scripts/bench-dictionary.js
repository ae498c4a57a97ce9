import { join } from 'node:path';
import { installIfNeeded } from './install.js';
import { run, runTool } from './run.js';

const FOLDER = 'dist-bench-dictionary';

await installIfNeeded();
await runTool('nx', ['run', 'database:generate'], { quiet: true });
const { bundle } = await import('./bundle.js');
await bundle({ dictionary: 'bench/src/dictionary/main.ts' }, FOLDER);
await run(process.execPath, [join(FOLDER, 'dictionary.js'), ...process.argv.slice(2)]);
