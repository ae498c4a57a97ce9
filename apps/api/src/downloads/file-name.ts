/** File systems allow 255 bytes, and this leaves room for the extension and a browser's “(2)”. */
const MOST_BYTES = 200;

/** Letters and digits of any script, joined by hyphens: nothing that a header, a path or a shell would act on. */
export function fileName(name: string, extension: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['spellkeeper'];
  const stem = words.join('-');
  const { read } = new TextEncoder().encodeInto(stem, new Uint8Array(MOST_BYTES));
  return `${stem.slice(0, read)}.${extension}`;
}
