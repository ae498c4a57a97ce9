import fs from 'node:fs';
import { join } from 'node:path';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/**
 * The internals of Emscripten's file system that we reach into. A test fails if an upgrade moves them.
 * @typedef {{ nfd: number, node: { mode: number } }} Stream
 * @typedef {{ stream_ops: { fsync?: (stream: Stream) => number }, tryFSOperation(run: () => void): void }} Mount
 */

/** PGlite's file system, with the fsync that it leaves out. */
export class SyncedDisk extends NodeFS {
  /**
   * @override
   * @type {NodeFS['init']}
   */
  async init(pglite, options) {
    const { emscriptenOpts } = await super.init(pglite, options);
    emscriptenOpts.preRun?.push((module) => {
      /** @type {Mount} */
      const mount = Reflect.get(module, 'NODEFS');
      mount.stream_ops.fsync = ({ nfd, node }) => {
        // This hands a failure to PostgreSQL as an errno, so that it does not report the commit.
        mount.tryFSOperation(() => flush(nfd, module.FS.isDir(node.mode)));
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/**
 * @param {number} descriptor
 * @param {boolean} isFolder
 */
function flush(descriptor, isFolder) {
  if (!isFolder) fs.fdatasyncSync(descriptor);
  else if (process.platform !== 'win32') fs.fsyncSync(descriptor);
}

/** @param {string} path A file, or a folder's list of names. */
export function flushPath(path) {
  const isFolder = fs.statSync(path).isDirectory();
  const descriptor = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    flush(descriptor, isFolder);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** @param {string} folder */
export function flushTree(folder) {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    flushPath(join(folder, name));
  }
  flushPath(folder);
}
