import { execFile, spawn } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { packageRoot } from '@spellkeeper/database';
import { watch } from '../../apps/cli/src/testing/spellkeeper';

const run = promisify(execFile);

const NOBODY = 65_534;
/** Root could write anywhere. */
const USER = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};

/** `npm run` hands the checkout's .npmrc to its scripts, and someone who installs has none of that. */
const OUTSIDE = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
);

async function sourceIn(scratch: string): Promise<string> {
  const from = process.env.PACKAGE_FROM ?? 'pack';
  if (from === 'git') return `git+${pathToFileURL(packageRoot)}`;
  if (from !== 'pack') throw new Error('PACKAGE_FROM is pack or git.');
  await run('npm', ['pack', '--pack-destination', scratch], { cwd: packageRoot, env: OUTSIDE });
  return join(scratch, ...readdirSync(scratch));
}

/** Installs the product in an empty folder and makes that read-only. Its user has nothing but an empty home. */
export async function install() {
  const scratch = mkdtempSync(join(tmpdir(), 'spellkeeper-installed-'));
  const folder = join(scratch, 'Club Apps (x86)');
  const home = join(scratch, 'home');
  async function remove() {
    await run('chmod', ['-R', 'u+w', scratch]);
    rmSync(scratch, { recursive: true });
  }

  try {
    const source = await sourceIn(scratch);
    for (const made of [folder, home]) mkdirSync(made);
    // Or npm would look for a project in the folders above.
    writeFileSync(join(folder, 'package.json'), '{}');
    await run('npm', ['install', source, '--prefer-offline', '--no-audit', '--no-fund'], {
      cwd: folder,
      env: OUTSIDE,
    });
    await run('chmod', ['-R', 'a+rX,a-w', folder]);
    chmodSync(scratch, 0o755);
    if (USER.uid) chownSync(home, USER.uid, USER.gid);
  } catch (error) {
    await remove();
    throw error;
  }

  const command = join(folder, 'node_modules/.bin/spellkeeper');
  const env = { PATH: process.env.PATH, HOME: home };
  return {
    home,
    packageFolder: join(folder, 'node_modules/spellkeeper'),
    launch: (...args: string[]) => watch(spawn(command, args, { cwd: folder, env, ...USER })),
    remove,
  };
}
