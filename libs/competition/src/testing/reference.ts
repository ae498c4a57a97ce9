import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Published results, which are other people's and so are kept outside the project. */
export function readReference(file: string) {
  const folder = process.env.REFERENCE_DIR;
  if (!folder) throw new Error(`Set REFERENCE_DIR to the folder that holds ${file}.`);
  return JSON.parse(readFileSync(join(folder, file), 'utf8'));
}
