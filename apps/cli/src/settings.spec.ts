import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkEnvironment, SETTING_NAMES } from '@spellkeeper/api';
import { packageRoot } from '@spellkeeper/database';
import { Command } from 'commander';
import { addStartCommand } from './start';
import { spellkeeper } from './testing/spellkeeper';

const read = (...path) => readFileSync(join(packageRoot, ...path), 'utf8');

const WRONG = {
  DATABASE_URL: 'mysql://ann:hunter2@127.0.0.1/club',
  REDIS_URL: 'ann:hunter2@127.0.0.1:6379',
  PUBLIC_URL: 'league.example.org',
  TRUSTED_PROXIES: '10.0.0.5, 10.0.0.0/33',
  SMTP_URL: 'https://ann:hunter2@mail.example.org',
  MAIL_FROM: 'Town League',
  METRICS_TOKEN: 'hunter2 and a space',
  LOG_REQUESTS: 'true',
};

it('lists each flag and variable once in docs/hosting.md, with the flags’ own defaults', () => {
  const program = new Command();
  addStartCommand(program);
  const [{ options }] = program.commands;
  const [section] = /^## Settings$.*?^## /ms.exec(read('docs/hosting.md'));
  const rows = [...section.matchAll(/^\| `([\w-]+)[^|]*\| `?([^|`]*?)`? *\|/gm)];

  expect(rows.map(([, name]) => name).sort()).toEqual(
    [...options.map(({ long }) => long), ...SETTING_NAMES].sort(),
  );
  const defaults = options.flatMap(({ long, defaultValue }) =>
    defaultValue ? [[long, String(defaultValue)]] : [],
  );
  expect(rows.map((row) => row.slice(1))).toEqual(expect.arrayContaining(defaults));
});

it('reads no other variable, but for those that pass between its own parts', () => {
  const sources = ['apps/api/src', 'apps/cli/src', 'apps/web/src', 'libs/database/src'].flatMap((folder) =>
    readdirSync(join(packageRoot, folder), { recursive: true })
      .filter((file) => /\.(tsx?|js)$/.test(file) && !/\.spec\.|testing|generated/.test(file))
      .map((file) => read(folder, file)),
  );
  const names = new Set(sources.join().match(/(?<=process\.env\.)\w+/g));
  const internal = /^(SPELLKEEPER_|NEXT_|NODE_ENV$|SITE_BUILD_DIR$)/;

  expect(names).toContain('DATABASE_URL');
  expect([...names].filter((name) => !SETTING_NAMES.includes(name) && !internal.test(name))).toEqual([]);
});

it.each(SETTING_NAMES)('names %s when it is wrong, and repeats no password', (name) => {
  const check = () => checkEnvironment({ [name]: WRONG[name] });
  expect(check).toThrow(new RegExp(`^${name} (must|is not)`));
  expect(check).not.toThrow('hunter2');
});

it('takes good settings, and empty ones as unset', () => {
  const good = { TRUSTED_PROXIES: '10.0.0.5, 172.18.0.0/16,fd00::/8 ::1', LOG_REQUESTS: '0', SMTP_URL: '' };
  expect(() => checkEnvironment(good)).not.toThrow();
});

it('stops a start with a sentence for each wrong setting, before it makes any data', async () => {
  const folder = join(tmpdir(), `spellkeeper-never-${process.pid}`);
  const { PUBLIC_URL, TRUSTED_PROXIES } = WRONG;
  const { code, stderr } = await spellkeeper(['start', '--port', '0'], {
    database: { folder },
    env: { PUBLIC_URL, TRUSTED_PROXIES },
  });

  expect(stderr).toMatch(
    /^Starting.*\nPUBLIC_URL must .*\nTRUSTED_PROXIES must .*"10\.0\.0\.0\/33" is neither\.\n$/,
  );
  expect([code, existsSync(folder)]).toEqual([1, false]);
});
