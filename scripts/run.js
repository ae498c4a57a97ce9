import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { root } from './root.js';

/** @typedef {{ env?: Record<string, string>, stopWith?: NodeJS.Signals, quiet?: boolean }} RunOptions */

/** @type {NodeJS.Signals[]} */
export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** No tool reports to its makers, or stays behind as a daemon. */
export const QUIET_TOOLS = {
  CHECKPOINT_DISABLE: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
  NX_TUI: 'false',
};

/**
 * Runs a command and passes it any signal to stop. If it fails, or was told to stop, this process
 * exits as it did. A quiet command's output is shown only if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export async function run(command, args, { env, stopWith, quiet } = {}) {
  const child = spawn(command, args, {
    cwd: root,
    stdio: quiet ? ['inherit', 'pipe', 'pipe'] : 'inherit',
    env: { ...process.env, ...QUIET_TOOLS, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
  let stopped = false;
  const forward = (/** @type {NodeJS.Signals} */ signal) => {
    stopped = true;
    child.kill(stopWith ?? signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  const [code, signal] = /** @type {[number, null] | [null, NodeJS.Signals]} */ (await once(child, 'exit'));
  for (const signal of STOP_SIGNALS) process.off(signal, forward);

  if (code !== 0 && !stopped) process.stderr.write(output);
  if (signal !== null) process.exit(128 + constants.signals[signal]);
  if (code !== 0 || stopped) process.exit(code);
}

/**
 * Runs the command of an installed package that has the package's name.
 * @param {string} name
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runTool(name, args, options) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return run(process.execPath, [join(folder, bin[name] ?? bin), ...args], options);
}

/**
 * @param {string[]} args
 * @param {RunOptions} [options]
 */
export function runNpm(args, options) {
  // npm tells its scripts where it is, which spares Windows a shell.
  const npm = process.env.npm_execpath;
  return npm ? run(process.execPath, [npm, ...args], options) : run('npm', args, options);
}

/**
 * Runs Nx targets and whatever they depend on. Nx skips those whose inputs have not changed.
 * @param {string[]} targets
 * @param {RunOptions} [options]
 */
export function runTargets(targets, options) {
  return runTool(
    'nx',
    ['run-many', '--targets', targets.join(','), '--output-style=stream', '--nxBail'],
    options,
  );
}
