// Next notes where the site was built, in a file that must be packed. It serves from wherever it finds itself.
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './root.js';

const file = join(root, 'apps/web', process.env.SITE_BUILD_DIR ?? '.next', 'required-server-files.json');
const checkout = JSON.stringify(resolve(root)).slice(0, -1);
writeFileSync(file, readFileSync(file, 'utf8').replaceAll(checkout, '".'));
