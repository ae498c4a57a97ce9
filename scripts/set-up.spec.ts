import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fingerprint } from './fingerprint.js';
import { isInstalled } from './install.js';
import { root } from './root.js';

let checkout;

function write(path, text = '') {
  mkdirSync(dirname(join(checkout, path)), { recursive: true });
  writeFileSync(join(checkout, path), text);
}

const lockfile = (version, more = {}) =>
  JSON.stringify({ packages: { 'node_modules/dice': { version }, ...more } });

beforeEach(() => {
  checkout = mkdtempSync(join(tmpdir(), 'spellkeeper-checkout-'));
  for (const path of [
    'apps/main.ts',
    'docs/rules.md',
    'libs/rules.ts',
    'prisma/base.prisma',
    'scripts/build.js',
  ])
    write(path);
  write('package-lock.json', lockfile('1.0.0', { '': {}, 'node_modules/other-system': { optional: true } }));
  write('node_modules/.package-lock.json', lockfile('1.0.0'));
  write('node_modules/dice/package.json');
});

afterEach(() => rmSync(checkout, { recursive: true }));

it.each([
  ['an install was interrupted', () => rmSync(join(checkout, 'node_modules/.package-lock.json'))],
  ['a package has gone', () => rmSync(join(checkout, 'node_modules/dice'), { recursive: true })],
  ['the lockfile has moved on', () => write('package-lock.json', lockfile('2.0.0'))],
])('installs again when %s', (_, change) => {
  expect(isInstalled(checkout)).toBe(true);
  change();
  expect(isInstalled(checkout)).toBe(false);
});

it.each([
  ['libs/rules.ts', true],
  ['apps/web/new.css', true],
  ['package-lock.json', true],
  ['libs/rules.spec.ts', false],
  ['libs/generated/client.ts', false],
  ['apps/web/.next/BUILD_ID', false],
  ['README.md', false],
])('after a change to %s, finds the build stale: %s', (path, stale) => {
  const before = fingerprint(checkout);
  write(path, 'changed');
  expect(fingerprint(checkout) !== before).toBe(stale);
});

it.each([
  ['process.exit(3)', 3],
  ['process.on("SIGTERM", () => process.exit(7)); process.kill(process.ppid); setTimeout(() => {}, 9e4)', 7],
])('ends as a step does that runs %s', (step, status) => {
  const script = `import { run } from './scripts/run.js';
    await run(process.execPath, ['--eval', ${JSON.stringify(step)}]);
    console.log('carried on');`;

  const result = spawnSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: root,
    encoding: 'utf8',
  });

  expect(result).toMatchObject({ status, stdout: '' });
});
