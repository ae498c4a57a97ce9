import type { DatabaseLocation } from '@spellkeeper/database';
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(
  new URL(`../../../../${process.env.BUILD_DIR ?? 'dist'}/spellkeeper.js`, import.meta.url),
);

// A test's embedded database is gone before optimising its WebAssembly would pay. `npm run jest` has the same flag.
const UNOPTIMISED_WASM = '--liftoff-only';

interface Settings {
  readonly database?: DatabaseLocation;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
}

/** Starts the built command. It never inherits the DATABASE_URL, REDIS_URL or SMTP_URL of whoever runs the tests. */
export function launch(args: string[], { database, env, input }: Settings = {}) {
  const data = database && 'folder' in database ? ['--data', database.folder] : [];
  const child = spawn(process.execPath, [UNOPTIMISED_WASM, COMMAND, ...args, ...data], {
    env: {
      ...process.env,
      SMTP_URL: '',
      DATABASE_URL: database && 'url' in database ? database.url : '',
      REDIS_URL: '',
      ...env,
    },
  });
  return watch(child, input);
}

/** Gathers what a running command prints. */
export function watch(child: ChildProcessWithoutNullStreams, input?: string) {
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // A command that is called wrongly ends without reading its input.
  child.stdin.on('error', () => undefined).end(input);
  const finished = once(child, 'close').then(([code]) => ({ code, ...output }));

  /** Waits for standard output to match, and fails if the command ends first. */
  async function printed(pattern: RegExp): Promise<string> {
    for (;;) {
      const match = pattern.exec(output.stdout);
      if (match) return match[0];
      const next = await Promise.race([once(child.stdout, 'data'), finished]);
      if ('code' in next) throw new Error(`spellkeeper exited with ${next.code}:\n${next.stderr}`);
    }
  }

  return { child, finished, printed };
}

/** Runs the built command to its end. */
export function spellkeeper(args: string[], settings?: Settings) {
  return launch(args, settings).finished;
}
