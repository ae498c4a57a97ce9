import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../package-root';

const BUNDLE = 'dist-sql-host';

export function bundleHost(): void {
  const script = `import { bundle } from './scripts/bundle.js';
    await bundle({ host: 'libs/database/src/testing/sql-host.ts' }, '${BUNDLE}');`;
  execFileSync(process.execPath, ['--input-type=module', '--eval', script], { cwd: packageRoot });
}

/** Starts sql-host.ts on a folder, over the disk of faulty-disk.js. */
export function startHost(folder: string, diskControls: string) {
  const child = spawn(
    process.execPath,
    [
      '--liftoff-only',
      '--import',
      new URL('faulty-disk.js', import.meta.url).href,
      join(packageRoot, BUNDLE, 'host.js'),
      folder,
    ],
    { env: { ...process.env, DISK_CONTROLS: diskControls } },
  );
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, stderr }));
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();

  return {
    ended,
    /** The answer, which is empty if the process ends first. */
    async ask(sql: string) {
      child.stdin.write(`${sql}\n`);
      const { done, value } = await answers.next();
      return done ? {} : JSON.parse(value);
    },
    finish() {
      child.stdin.end();
      return ended;
    },
    kill() {
      child.kill('SIGKILL');
      return ended;
    },
  };
}
