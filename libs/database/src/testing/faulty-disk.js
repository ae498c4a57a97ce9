// Preloaded into a process under test, and so into its worker threads. It logs each file that is
// flushed, and makes the disk fail while a file named for the fault lies in DISK_CONTROLS.
import fs from 'node:fs';
import { join } from 'node:path';

const controls = process.env.DISK_CONTROLS;
const { openSync, writeSync, fdatasyncSync } = fs;
const log = openSync(join(controls, 'flushed'), 'a');
const paths = new Map();

function failWhile(fault, code) {
  if (fs.existsSync(join(controls, fault))) throw Object.assign(new Error(fault), { code });
}

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  paths.set(descriptor, path);
  return descriptor;
};

fs.writeSync = (descriptor, ...rest) => {
  if (paths.has(descriptor)) failWhile('full', 'ENOSPC');
  return writeSync(descriptor, ...rest);
};

fs.fdatasyncSync = (descriptor) => {
  failWhile('broken', 'EIO');
  fdatasyncSync(descriptor);
  writeSync(log, `${paths.get(descriptor)}\n`);
};
