import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { decodeText, MOST_FILE_BYTES, tooLarge } from '@spellkeeper/sheets';
import { onlyOne } from '../graphql/one-of';

export interface FileInput {
  readonly text?: string | null;
  readonly base64?: string | null;
}

const NOT_BASE_64 = refuse('bad-base64', 'The file’s bytes are not written in base 64.');

export function bytesOf({ text, base64 }: FileInput, mostBytes = MOST_FILE_BYTES): Checked<Uint8Array> {
  const given = onlyOne('FileInput', text, base64);
  // Node would pass over any other character, and read what was left as if it were the file.
  if (base64 != null && /[^\w+/=\s-]/.test(base64)) return NOT_BASE_64;
  const bytes = Buffer.from(given, base64 == null ? 'utf8' : 'base64');
  return bytes.length > mostBytes ? refuse('file-too-large', tooLarge(mostBytes)) : valid(bytes);
}

export function textOf(file: FileInput, mostBytes = MOST_FILE_BYTES): Checked<string> {
  const bytes = bytesOf(file, mostBytes);
  return bytes.ok ? decodeText(bytes.value) : bytes;
}
