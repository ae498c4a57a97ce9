import { join } from 'node:path';
import { installIfNeeded, isInstalled } from './install.js';
import { root } from './root.js';
import { run, runNpm, runTool } from './run.js';

/**
 * Each benchmark's `main`, the other processes that it starts, and what must be there first.
 * @type {Record<string, { bundles: Record<string, string>, needs?: () => Promise<void> }>}
 */
const BENCHMARKS = {
  peers: {
    bundles: {
      main: 'main.ts',
      spellkeeper: 'ours/spellkeeper.ts',
      swiss: 'ours/swiss.ts',
      'tournament-pairings': 'peers/tournament-pairings.ts',
      emmett: 'peers/emmett.ts',
      boardgame: 'peers/boardgame.ts',
    },
    needs: installPeers,
  },
  backup: { bundles: { main: 'backups.ts' }, needs: buildServer },
  bots: { bundles: { main: 'bots/main.ts' } },
  dictionary: { bundles: { main: 'dictionary/main.ts' } },
  imports: { bundles: { main: 'imports.ts' } },
  interfaces: {
    bundles: { main: 'interfaces/main.ts', builder: 'interfaces/world/build.ts' },
    needs: () => runNpm(['run', '--silent', 'build']),
  },
  verify: { bundles: { main: 'verifying.ts' }, needs: buildServer },
};

function buildServer() {
  return runNpm(['run', '--silent', 'build:server']);
}

async function installPeers() {
  if (isInstalled(join(root, 'bench'))) return;
  console.error('Installing the peers into bench/node_modules, once.');
  await runNpm(['ci', '--prefix', 'bench', '--no-audit', '--no-fund', '--loglevel=error'], {
    stopWith: 'SIGKILL',
  });
}

const [name = '', ...args] = process.argv.slice(2);
const benchmark = BENCHMARKS[name];
if (!benchmark) throw new Error(`Name a benchmark: ${Object.keys(BENCHMARKS).join(', ')}.`);
const folder = name === 'peers' ? 'dist-bench' : `dist-bench-${name}`;

await installIfNeeded();
await runTool('nx', ['run', 'database:generate'], { quiet: true });
await benchmark.needs?.();
const { bundle } = await import('./bundle.js');
const sources = Object.entries(benchmark.bundles).map(([entry, file]) => [entry, `bench/src/${file}`]);
await bundle(Object.fromEntries(sources), folder);
// V8 compacts a heap that has gone quiet, on every core. The players' process would count its own pauses as the server's.
const flags = name === 'peers' ? ['--no-memory-reducer'] : [];
await run(process.execPath, [...flags, join(folder, 'main.js'), ...args]);
