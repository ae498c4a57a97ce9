import { networkUrl } from '@spellkeeper/api/testing';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, spellkeeper } from './testing/spellkeeper';

const START = ['start', '--site', 'none', '--port'];
const ADDRESS = /(?<=running at )\S+(?=\n)/;

let test, home, running;

beforeAll(async () => {
  test = await createTestDatabase();
  home = mkdtempSync(join(tmpdir(), 'spellkeeper-home-'));
});

afterEach(() => running?.child.kill('SIGKILL'));

afterAll(async () => {
  await test.drop();
  rmSync(home, { recursive: true });
});

async function takePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: String(server.address().port), release: () => once(server.close(), 'close') };
}

function expectRefusal({ code, stdout, stderr }, sentence) {
  expect(stderr.trimEnd().split('\n').at(-1)).toMatch(sentence);
  expect(stderr).not.toMatch(/^\s+at |"level"/m);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
}

it('prints the address for phones when it listens on every address', async () => {
  running = launch([...START, '0', '--host', '0.0.0.0'], { database: test.location });
  const port = Number(new URL(await running.printed(ADDRESS)).port);
  running.child.kill('SIGTERM');
  const printed = /other computers, open (\S+)/.exec((await running.finished).stdout)?.[1] ?? null;
  // Null on a machine with no network.
  expect(printed).toBe(networkUrl({ address: '0.0.0.0', family: 'IPv4', port }));
});

it.each(['SIGINT', 'SIGTERM'])('serves on the loopback until %s, then stops cleanly', async (signal) => {
  running = launch([...START, '0'], { database: test.location });
  const url = await running.printed(ADDRESS);
  expect(new URL(url).hostname).toBe('127.0.0.1');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);

  running.child.kill(signal);

  expect(await running.finished).toEqual({
    code: 0,
    stdout: expect.stringContaining(`${url}/setup?token=`),
    stderr: expect.stringMatching(/^Starting.*\nStopping\.\n$/),
  });
});

it('names a port that is in use', async () => {
  const { port, release } = await takePort();
  const result = await spellkeeper([...START, port], { database: test.location }).finally(release);

  expectRefusal(result, `Port ${port} is already in use`);
});

it('names a database that cannot be reached, but not its password', async () => {
  const { port, release } = await takePort();
  await release();

  const result = await spellkeeper([...START, '0'], {
    database: { url: `postgres://keeper:hocus@127.0.0.1:${port}/club` },
  });

  expectRefusal(result, `server at 127.0.0.1:${port} cannot be reached`);
  expect(result.stderr).not.toContain('hocus');
});

it("keeps its data in the user's data folder, which a second process is told is in use", async () => {
  const env = { HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  running = launch([...START, '0'], { env });
  await running.printed(ADDRESS);

  expectRefusal(await spellkeeper([...START, '0'], { env }), new RegExp(`data folder ${home}.* is in use`));
  running.child.kill();
  await running.finished;
});

it.each([
  ['--port', '70000'],
  ['--port', 'eighty'],
  ['--host', ''],
  ['--data', ''],
])('takes %s "%s" for a wrong call', async (flag, value) => {
  const { code, stderr } = await spellkeeper(['start', flag, value]);

  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining(flag) });
});

describe('rebuild', () => {
  it('says what it rebuilt from', async () => {
    expect(await spellkeeper(['rebuild'], { database: test.location })).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Rebuilt every read model from \d+ events?\.\n$/),
    });
  });

  it('does not make a database of a mistyped folder', async () => {
    const folder = join(home, 'mistyped');

    expectRefusal(await spellkeeper(['rebuild', '--data', folder]), 'There is no database');
    expect(existsSync(folder)).toBe(false);

    mkdirSync(folder);
    expectRefusal(await spellkeeper(['standings', '--data', folder]), 'There is no database');
  });
});
