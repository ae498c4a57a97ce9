import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../database';
import { bundleHost, startHost } from '../testing/host-process';
import { createEmbeddedTestDatabase } from '../testing/test-database';

let test, controls, hosts;

beforeAll(bundleHost);

beforeEach(async () => {
  test = await createEmbeddedTestDatabase();
  controls = mkdtempSync(join(tmpdir(), 'spellkeeper-disk-'));
  hosts = [];
});

afterEach(async () => {
  await Promise.all(hosts.map((host) => host.kill()));
  await test.drop();
  rmSync(controls, { recursive: true });
});

function start(folder = test.location.folder) {
  hosts.push(startHost(folder, controls));
  return hosts.at(-1);
}

async function startWithOneRoll() {
  const host = start();
  await host.ask('CREATE TABLE roll (id int)');
  await host.ask('INSERT INTO roll VALUES (1)');
  return host;
}

const diskBecomes = (fault) => writeFileSync(join(controls, fault), '');
const flushed = () => readFileSync(join(controls, 'flushed'), 'utf8');

it('flushes the log before it acknowledges a commit, and acknowledges none that it cannot flush', async () => {
  const host = await startWithOneRoll();
  const before = flushed().length;

  await host.ask('INSERT INTO roll VALUES (2)');
  expect(flushed().slice(before)).toContain('pg_wal');

  diskBecomes('broken');
  expect(await host.ask('INSERT INTO roll VALUES (3)')).not.toHaveProperty('rows');
  expect(await host.ended).toEqual({ code: 1, stderr: expect.stringContaining('could not fsync') });
});

it('holds its folder until it is killed, and then has every row that it acknowledged', async () => {
  const host = await startWithOneRoll();
  await expect(openDatabase(test.location)).rejects.toThrow(/is in use by another Spellkeeper process/);
  for (let id = 2; id <= 200; id++) await host.ask(`INSERT INTO roll VALUES (${id})`);

  await host.kill();

  expect(await start().ask('SELECT count(*)::int FROM roll')).toMatchObject({ rows: [{ count: 200 }] });
});

it('makes the database again after being killed halfway through making it', async () => {
  const folder = join(controls, 'new');
  const host = start(folder);
  while (!existsSync(join(folder, 'spellkeeper.postgres.draft', 'base'))) await sleep(5);

  await host.kill();

  expect(await start(folder).ask('SELECT 1 AS one')).toMatchObject({ rows: [{ one: 1 }] });
  expect(flushed()).toContain(join('spellkeeper.postgres.draft', 'PG_VERSION'));
});

it('stops on a full disk, names it until there is room, and loses nothing', async () => {
  const host = await startWithOneRoll();
  diskBecomes('full');

  expect(await host.ask('INSERT INTO roll VALUES (2)')).not.toHaveProperty('rows');
  expect(await host.ended).toEqual({
    code: 1,
    stderr: expect.stringMatching(
      /^Spellkeeper has stopped\. The disk that holds .* is full\. Free some.*\n$/,
    ),
  });
  expect((await start().ended).stderr).toMatch(/^StartupError: The disk that holds .* is full\./);

  rmSync(join(controls, 'full'));
  expect(await start().ask('SELECT id FROM roll')).toMatchObject({ rows: [{ id: 1 }] });
});

it('stops the process with a sentence when its thread dies', async () => {
  const host = await startWithOneRoll();

  // In WebAssembly, PostgreSQL's depth check does not see the JSON parser's recursion.
  expect(await host.ask(`SELECT repeat('[', 5000000)::jsonb`)).not.toHaveProperty('rows');

  expect(await host.ended).toEqual({
    code: 1,
    stderr: expect.stringMatching(/^Spellkeeper has stopped\. .*call stack size exceeded.*\n$/),
  });
});

it('does not keep its replies in memory, and lets the process end once closed', async () => {
  const host = start();
  const replies = async (count) => {
    let lowest = Infinity;
    for (let sent = 0; sent < count; sent++) {
      // Only the last of two columns with one name is passed on, so the pipe carries little.
      const { memory } = await host.ask(`SELECT repeat(repeat('x', 2000), 1000) AS text, '' AS text`);
      if (sent > count / 2) lowest = Math.min(lowest, memory);
    }
    return lowest;
  };

  const [early, late] = [await replies(30), await replies(200)];

  expect(late - early).toBeLessThan(100e6);
  expect(await host.finish()).toEqual({ code: 0, stderr: '' });
});
