import { hash } from 'node:crypto';

/** SHA-256 of a text's UTF-8 bytes, in lower-case hex. Node's own is several times quicker than JavaScript. */
export function sha256(text: string): string {
  return hash('sha256', text);
}
