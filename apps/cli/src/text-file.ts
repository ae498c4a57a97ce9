import { createReadStream } from 'node:fs';
import { decodeText } from '@spellkeeper/sheets';
import { Mistake } from './mistake';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

/** A user's file, or standard input for `-`. Reading stops as soon as it passes `mostBytes`. */
export async function readBytes(path: string, mostBytes: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) throw new RangeError(`it is larger than ${mostBytes / 1_000_000} MB`);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Mistake(`Cannot read ${path}: ${CAUSES[code] ?? message}.`, { cause: error });
  }
  return Buffer.concat(chunks);
}

export async function readTextFile(path: string, mostBytes: number): Promise<string> {
  const text = decodeText(await readBytes(path, mostBytes));
  if (!text.ok) throw new Mistake(`Cannot read ${path}. ${text.refusal.message}`);
  return text.value;
}
