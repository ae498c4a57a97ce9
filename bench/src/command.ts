import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../dist/spellkeeper.js', import.meta.url));
const TELL_USAGE =
  'data:text/javascript,process.on("exit",()=>console.error(`\\n${JSON.stringify(process.resourceUsage())}`))';

export interface Run {
  readonly stdout: string;
  readonly ms: number;
  readonly cpuMs: number;
  readonly megabytes: number;
}

/** Runs the real command, from the start of its process to the end. */
export function spellkeeper(args: readonly string[], input = '', url = ''): Run {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', TELL_USAGE, COMMAND, ...args], {
    input,
    env: { ...process.env, DATABASE_URL: url },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const ms = performance.now() - started;
  assert.equal(status, 0, stderr);
  const usage: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  return {
    stdout,
    ms,
    cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
    megabytes: usage.maxRSS / 1024,
  };
}
