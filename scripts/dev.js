// Serves the site with Next's own reloading, and rebuilds and restarts the server when its code changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isSource } from './fingerprint.js';
import { installIfNeeded } from './install.js';
import { root } from './root.js';
import { QUIET_TOOLS, STOP_SIGNALS } from './run.js';
import { stopWithNpm } from './stop-with-npm.js';

/** @import { ChildProcess } from 'node:child_process' */

const FOLDER = 'dist-dev';
const SETTLE_MS = 150;

/** The npm scripts that make a server, in order, each with the changes that call for it. */
const STEPS = [
  { script: 'db:schema', after: /^prisma\/(schema|sql)\// },
  { script: 'schema', after: /^apps\/api\/.*\.graphql$/ },
  { script: 'codegen', after: /\.graphql$/ },
  { script: 'build:server', after: /^(apps\/(api|cli)|libs|prisma\/(schema|sql))\// },
];

const due = new Set(STEPS.map(({ script }) => script));
const options = { cwd: root, env: { ...process.env, ...QUIET_TOOLS, BUILD_DIR: FOLDER } };
/** @type {ChildProcess | undefined} */
let server;
let wake = () => {};
let stopping = false;

/** @param {string} script */
async function succeeds(script) {
  const [code] = await once(
    spawn(`npm run --silent ${script}`, { ...options, shell: true, stdio: 'inherit' }),
    'exit',
  );
  return code === 0;
}

function startServer() {
  // A folder of its own, since an edited migration makes the old data unusable.
  const data = process.env.DATABASE_URL ? [] : ['--data', '.dev-data'];
  const command = [join(FOLDER, 'spellkeeper.js'), 'start', '--demo', '--site', 'dev', ...data];
  server = spawn(process.execPath, [...command, ...process.argv.slice(2)], { ...options, stdio: 'inherit' });
}

async function stopServer() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
  server = undefined;
}

async function catchUp() {
  for (const { script } of STEPS) {
    if (stopping || !due.delete(script)) continue;
    if (script === 'build:server') await stopServer();
    if (!(await succeeds(script))) console.error(`npm run ${script} failed. It runs again when you save.`);
    else if (script === 'build:server' && !stopping) startServer();
  }
}

stopWithNpm();
await installIfNeeded();

const watchers = ['apps/api/src', 'apps/cli/src', 'apps/web/src', 'libs', 'prisma'].map((folder) =>
  watch(join(root, folder), { recursive: true }, (_, name) => {
    const parts = `${folder}/${name}`.split(/[\\/]/);
    if (!parts.every(isSource)) return;
    for (const { script, after } of STEPS) if (after.test(parts.join('/'))) due.add(script);
    wake();
  }),
);

for (const signal of STOP_SIGNALS) {
  process.on(signal, () => {
    stopping = true;
    wake();
  });
}

while (!stopping) {
  if (due.size === 0) await new Promise((resolve) => (wake = () => resolve(undefined)));
  await sleep(SETTLE_MS);
  await catchUp();
}
for (const watcher of watchers) watcher.close();
await stopServer();
