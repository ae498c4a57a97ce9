import { join } from 'node:path';
import { run, runNpm } from './run.js';

const FOLDER = 'dist-bench';
// Leagues and seasons: a small club, and a federation with 100,000 games.
const SIZES = [
  ['1', '4'],
  ['40', '20'],
];

await runNpm(['run', '--silent', 'build']);
const { bundle } = await import('./bundle.js');
await bundle({ standings: 'bench/src/standings/main.ts' }, FOLDER);
for (const size of SIZES) await run(process.execPath, ['--expose-gc', join(FOLDER, 'standings.js'), ...size]);
