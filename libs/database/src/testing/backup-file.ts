import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';

/** Gives paths in a folder that goes when this process does. */
export function scratchFolder(): (name?: string) => string {
  const folder = mkdtempSync(join(tmpdir(), 'spellkeeper-test-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return (name = '') => join(folder, name);
}

/** A backup's lines, without its checksum. */
export async function backupLines(path: string) {
  const lines = gunzipSync(await readFile(path))
    .toString()
    .trimEnd()
    .split('\n');
  return lines.slice(0, -1).map((line) => JSON.parse(line));
}

/** Writes any lines as a backup, with the right checksum. */
export async function writeLines(path: string, lines: object[]): Promise<string> {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  const sha256 = createHash('sha256').update(text).digest('hex');
  await writeFile(path, gzipSync(`${text}${JSON.stringify({ sha256 })}\n`));
  return path;
}
