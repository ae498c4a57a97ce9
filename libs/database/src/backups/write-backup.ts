import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type pg from 'pg';
import manifest from 'spellkeeper/package.json' with { type: 'json' };
import { appliedMigrations } from '../migrations';
import { FORMAT, FORMAT_VERSION, type Heading } from './format';
import type { Append } from './new-file';
import { withSnapshot } from './snapshot';

const pack = promisify(gzip);
// Much of a ledger is hashes, which no effort shrinks. The usual level takes twice as long, to save a tenth.
const PACKING = { level: 2, chunkSize: 2 ** 17 };

/** Writes a page at a time, each as a gzip member of its own. Any gzip reads those as one text. */
export async function writeBackup(
  client: pg.ClientBase,
  append: Append,
  signal?: AbortSignal,
): Promise<void> {
  const checksum = createHash('sha256');
  async function write(lines: readonly object[]): Promise<void> {
    signal?.throwIfAborted();
    const text = Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
    checksum.update(text);
    await append(await pack(text, PACKING));
  }

  const migrations = (await appliedMigrations(client)).map(({ name }) => name);
  await withSnapshot(client, async ({ events, pages }) => {
    const heading: Heading = {
      format: FORMAT,
      formatVersion: FORMAT_VERSION,
      release: manifest.version,
      takenAt: new Date().toISOString(),
      events,
      migrations,
    };
    await write([heading]);
    for await (const { rows, ...table } of pages) await write([table, ...rows]);
  });
  await write([{ sha256: checksum.copy().digest('hex') }]);
}
