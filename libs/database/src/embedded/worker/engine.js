import { renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { flushPath, flushTree, SyncedDisk } from './synced-disk.js';

/** @import { Failure } from '../thread' */

const SETTINGS = [
  // Emscripten's fdatasync, the default method, does nothing.
  'wal_sync_method=fsync',
  'min_wal_size=32MB',
  'max_wal_size=128MB',
  // All of it is touched at the start, and the operating system caches the files as well.
  'shared_buffers=48MB',
  // Every move waits while a table is analysed, which takes as long as its sample is large.
  'default_statistics_target=10',
  'log_min_messages=fatal',
];
const FSYNC_OFF = '-F';
/** The exit status by which PGlite carries an ordinary SQL error back to its main loop. */
const SQL_ERROR = 100;
const EMSCRIPTEN_ENOSPC = 51;

/** PostgreSQL logs why it is giving up; what PGlite then throws does not say. */
let lastWords = '';

/**
 * @param {string} cluster
 * @param {(error: unknown) => never} die
 */
export async function openEngine(cluster, die) {
  const pglite = await open(cluster);
  dieOnCrash(pglite, die);

  /**
   * Only PGlite's streaming call does not keep every reply. Despite its promise, it runs at once.
   * @param {Buffer} request
   */
  function execute(request) {
    /** @type {Buffer[]} */
    const chunks = [];
    pglite
      .execProtocolRawStream(request, {
        syncToFs: false,
        onRawData: (bytes) => chunks.push(Buffer.from(bytes)),
      })
      .catch(die);
    return Buffer.concat(chunks);
  }

  return { execute, close: () => pglite.close() };
}

/**
 * @param {unknown} error
 * @returns {Failure}
 */
export function describeFailure(error) {
  const { message = 'no reason given', code, errno } = Object(error);
  const full = errno === EMSCRIPTEN_ENOSPC || /No space left|Quota exceeded/i.test(lastWords);
  return { message: lastWords || message, code: full ? 'ENOSPC' : code };
}

/**
 * A cluster takes its name only when it is whole and on disk, so an interrupted first start is just redone.
 * @param {string} cluster
 */
export async function createCluster(cluster) {
  const draft = `${cluster}.draft`;
  rmSync(draft, { recursive: true, force: true });
  await (await open(draft)).close();
  flushTree(draft);
  renameSync(draft, cluster);
  flushPath(dirname(cluster));
}

/** @param {string} cluster */
function open(cluster) {
  return PGlite.create({
    fs: new SyncedDisk(cluster),
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== FSYNC_OFF),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
    onStderr: (line) => {
      lastWords ||= /(?:FATAL|PANIC):\s+(.*)/.exec(line)?.[1] ?? '';
      return false;
    },
  });
}

/**
 * PGlite swallows a panic, a trap or a stack overflow, and then loops for ever.
 * @param {PGlite} pglite
 * @param {(error: unknown) => never} die
 */
function dieOnCrash({ Module }, die) {
  const step = Module._PostgresMainLoopOnce;
  Module._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if (Object(error).status === SQL_ERROR) throw error;
      die(error);
    }
  };
}
