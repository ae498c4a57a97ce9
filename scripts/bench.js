import { join } from 'node:path';
import { installIfNeeded, isInstalled } from './install.js';
import { root } from './root.js';
import { run, runNpm, runTool } from './run.js';

const FOLDER = 'dist-bench';

await installIfNeeded();
if (!isInstalled(join(root, 'bench'))) {
  console.error('Installing the peers into bench/node_modules, once.');
  await runNpm(['ci', '--prefix', 'bench', '--no-audit', '--no-fund', '--loglevel=error'], {
    stopWith: 'SIGKILL',
  });
}
await runTool('nx', ['run', 'database:generate'], { quiet: true });
const { bundle } = await import('./bundle.js');
await bundle(
  {
    main: 'bench/src/main.ts',
    spellkeeper: 'bench/src/ours/spellkeeper.ts',
    swiss: 'bench/src/ours/swiss.ts',
    'tournament-pairings': 'bench/src/peers/tournament-pairings.ts',
    emmett: 'bench/src/peers/emmett.ts',
    boardgame: 'bench/src/peers/boardgame.ts',
  },
  FOLDER,
);
await run(process.execPath, [join(FOLDER, 'main.js'), ...process.argv.slice(2)]);
