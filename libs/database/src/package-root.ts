import { createRequire } from 'node:module';
import { dirname } from 'node:path';

/** The folder of our package.json, whether this code runs from source, from a bundle or installed. */
export const packageRoot = dirname(createRequire(import.meta.url).resolve('spellkeeper/package.json'));
