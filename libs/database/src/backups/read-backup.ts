import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { codeOf } from '../startup-error';
import { BackupError, fileError } from './backup-error';
import { anyHeading, checksumLine, FORMAT, FORMAT_VERSION, headingLine, tableLine } from './format';
import type { Heading, Page, TextRow } from './format';

const NEWLINE = 10;
const GZIP_MAGIC = Buffer.from([0x1f, 0x8b]);
/** Several times the largest word list, which is the largest row. */
const LONGEST_LINE_BYTES = 128 * 2 ** 20;
const PAGE_BYTES = 2 ** 20;
const BLOCK_BYTES = 2 ** 18;

/** Hands over a backup's rows a page at a time. Nothing that it hands over can be trusted until it has resolved. */
export async function readBackup(path: string, take?: (page: Page) => Promise<void>): Promise<Heading> {
  await refuseOtherFiles(path);
  const checksum = createHash('sha256');
  let heading: Heading | undefined;
  let page: (Page & { rows: TextRow[] }) | undefined;
  let pageBytes = 0;
  let ended = false;

  const checksumWith = (bytes: Buffer): string => checksum.copy().update(bytes).digest('hex');

  async function handOver(): Promise<void> {
    if (page) await take?.({ ...page, rows: page.rows.splice(0) });
    pageBytes = 0;
  }

  for await (const block of blocksOf(path)) {
    for (let start = 0, end; (end = block.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      const value = parse(block.toString('utf8', start, end));
      if (ended) throw damaged(path, 'something follows its end');
      if (!heading) {
        heading = readHeading(path, value);
      } else if (page && isRow(value, page.columns.length)) {
        page.rows.push(value);
        if ((pageBytes += end - start) > PAGE_BYTES) await handOver();
      } else {
        await handOver();
        const table = tableLine.safeParse(value).data;
        page = table && { ...table, rows: [] };
        ended = !table;
        if (ended && checksumLine.safeParse(value).data?.sha256 !== checksumWith(block.subarray(0, start)))
          throw damaged(path, 'it does not match its checksum');
      }
    }
    checksum.update(block);
  }
  if (!heading) throw notABackup(path);
  if (!ended) throw damaged(path, 'it stops before its end');
  return heading;
}

export function fromNewerRelease(path: string, sign: string): BackupError {
  return new BackupError(
    `${path} was made by a newer release of Spellkeeper (${sign}). Upgrade Spellkeeper to restore it.`,
  );
}

async function refuseOtherFiles(path: string): Promise<void> {
  const start = await buffer(createReadStream(path, { end: 1023 })).catch((error: unknown) => {
    throw fileError('read', path, error);
  });
  if (start.subarray(0, GZIP_MAGIC.length).equals(GZIP_MAGIC)) return;
  if (start.length === 0) throw new BackupError(`${path} is empty, so it is not a backup.`);
  const format = /"format":\s*"(spellkeeper-[\w-]+)"/.exec(start.toString())?.[1];
  if (format === FORMAT)
    throw new BackupError(`${path} is a backup that has been unpacked. Pack it again with gzip.`);
  if (!format) throw notABackup(path);
  throw new BackupError(
    `${path} is the record of a game or a season, not a backup. spellkeeper verify checks those.`,
  );
}

function readHeading(path: string, value: unknown): Heading {
  const formatVersion = anyHeading.safeParse(value).data?.formatVersion;
  if (formatVersion === undefined) throw notABackup(path);
  if (formatVersion > FORMAT_VERSION) throw fromNewerRelease(path, `its format is version ${formatVersion}`);
  const heading = headingLine.safeParse(value).data;
  if (!heading) throw damaged(path, 'its heading cannot be read');
  return heading;
}

/** The text in blocks of whole lines. */
async function* blocksOf(path: string): AsyncGenerator<Buffer> {
  const unpack = createGunzip({ chunkSize: BLOCK_BYTES });
  const text: AsyncIterable<Buffer> = pipeline(createReadStream(path), unpack, () => undefined);
  let pieces: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of text) {
      const end = chunk.lastIndexOf(NEWLINE) + 1;
      if (end > 0) {
        yield Buffer.concat([...pieces, chunk.subarray(0, end)]);
        pieces = [];
        length = 0;
      }
      pieces.push(chunk.subarray(end));
      length += chunk.length - end;
      if (length > LONGEST_LINE_BYTES) return;
    }
  } catch (error) {
    const code = codeOf(error);
    if (!code?.startsWith('Z_')) throw fileError('read', path, error);
    throw damaged(path, code === 'Z_BUF_ERROR' ? 'it stops before its end' : 'it cannot be unpacked');
  }
}

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function isRow(value: unknown, width: number): value is TextRow {
  return (
    Array.isArray(value) &&
    value.length === width &&
    value.every((cell) => cell === null || typeof cell === 'string')
  );
}

function notABackup(path: string): BackupError {
  return new BackupError(`${path} is not a Spellkeeper backup.`);
}

function damaged(path: string, how: string): BackupError {
  return new BackupError(`${path} is damaged: ${how}. Use another backup, or copy this one again.`);
}
