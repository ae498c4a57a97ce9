import { join } from 'node:path';
import { run, runNpm } from './run.js';

const FOLDER = 'dist-bench';

await runNpm(['run', '--silent', 'build']);
const { bundle } = await import('./bundle.js');
await bundle({ standings: 'bench/src/standings/main.ts' }, FOLDER);
await run(process.execPath, ['--expose-gc', join(FOLDER, 'standings.js')]);
