import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  chownSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';
const NOBODY = { uid: 65534, gid: 65534 };

function findBinaries() {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const debian = versions
    .sort((a, b) => Number(b) - Number(a))
    .map((name) => join(DEBIAN_VERSIONS, name, 'bin'));
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...debian];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (!found)
    throw new Error("PostgreSQL's initdb was not found. Install PostgreSQL, or put its bin folder on PATH.");
  return found;
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = Object(server.address());
  await once(server.close(), 'close');
  return Number(port);
}

/**
 * A throwaway PostgreSQL server on the loopback, with default durability and a random password.
 * It is removed by `stop`, or when this process exits. `halt` keeps its data, for `resume`.
 * @param {{ within?: string, keep?: string, settings?: string[] }} [options] Its data goes in a new folder `within`
 * another, or lasts from run to run in `keep`.
 */
export async function startPostgres({ within = tmpdir(), keep, settings = [] } = {}) {
  const binaries = findBinaries();
  // Made apart from the private folder within it: under root the server runs as another user, who must pass through.
  if (keep) mkdirSync(keep, { recursive: true });
  const home = keep ? resolve(keep, 'postgres') : mkdtempSync(join(within, 'spellkeeper-postgres-'));
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const [data, log, passwordFile] = [join(home, 'data'), join(home, 'log'), join(home, 'password')];
  const isNew = !existsSync(data);
  const [password, port] = [isNew ? randomUUID() : readFileSync(passwordFile, 'utf8'), await freePort()];
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? NOBODY : undefined;
  if (user) chownSync(home, user.uid, user.gid);
  writeFileSync(passwordFile, password, { mode: 0o644 });

  /** @param {string} name @param {string[]} args */
  const tool = (name, ...args) =>
    execFileSync(join(binaries, name), ['-D', data, ...args], { ...user, cwd: home });

  function stop() {
    process.off('exit', stop);
    if (statusOf(data) === 'ready') tool('pg_ctl', 'stop', keep ? '--mode=fast' : '--mode=immediate');
    if (!keep) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', stop);

  if (isNew)
    tool(
      'initdb',
      '--username=postgres',
      `--pwfile=${passwordFile}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--no-locale',
      '--no-sync',
    );

  /** @type {import('node:child_process').ChildProcess | undefined} */
  let server;
  const isRunning = () => server?.exitCode === null && server.signalCode === null;

  const flags = settings.map((setting) => `--${setting}`);

  async function resume() {
    server = spawn(
      join(binaries, 'postgres'),
      ['-D', data, '-h', '127.0.0.1', '-p', String(port), '-k', '', '-N', '300', ...flags],
      { ...user, cwd: home, stdio: ['ignore', 'ignore', openSync(log, 'a')] },
    );
    server.unref();
    while (statusOf(data) !== 'ready') {
      if (!isRunning()) throw new Error(`PostgreSQL did not start:\n${readFileSync(log, 'utf8')}`);
      await sleep(50);
    }
  }

  /** @param {'fast' | 'immediate'} mode The second is a crash: what is not in the log on disk is lost. */
  async function halt(mode) {
    server?.kill(mode === 'fast' ? 'SIGINT' : 'SIGQUIT');
    while (isRunning()) await sleep(20);
  }

  await resume();
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    pid: Number(server?.pid),
    halt,
    resume,
    stop,
  };
}

/**
 * The server keeps its state on the eighth line of its pid file.
 * @param {string} data
 */
function statusOf(data) {
  const file = join(data, 'postmaster.pid');
  return existsSync(file) ? readFileSync(file, 'utf8').split('\n')[7]?.trim() : undefined;
}
