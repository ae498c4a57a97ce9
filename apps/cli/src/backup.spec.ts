import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Client, eventually, gameAt } from '@spellkeeper/api/testing';
import { packageRoot } from '@spellkeeper/database';
import { backupLines, createTestDatabase, emptied, scratchFolder } from '@spellkeeper/database/testing';
import { launch, spellkeeper } from './testing/spellkeeper';

const FIXTURES = join(packageRoot, 'fixtures');
const path = scratchFolder();
const recordOf = async (client, game) =>
  (await client.query(`{ gameRecord(game: "${game}") { ... on SignedFile { text } } }`)).gameRecord.text;

describe.each(readdirSync(FIXTURES))('what release %s left', (release) => {
  const fixture = (name) => join(FIXTURES, release, name);
  const records = readdirSync(fixture(''))
    .filter((name) => name.endsWith('.record.json'))
    .map(fixture);
  const { member, gameInPlay, standings } = JSON.parse(readFileSync(fixture('contents.json'), 'utf8'));
  let database, server, client;
  const onData = (...args) => spellkeeper(args, { database: database.location });

  beforeAll(async () => (database = await emptied(createTestDatabase())));
  afterAll(async () => {
    server?.child.kill('SIGKILL');
    await server?.finished;
    await database.drop();
  });

  it.each(records)('verifies the record %#', async (record) => {
    expect(await spellkeeper(['verify', record])).toMatchObject({ code: 0 });
  });

  it('restores, to a ledger that verifies and the same table', async () => {
    expect(await onData('restore', fixture('club.backup'))).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Restored [\d,]+ events, as of /),
    });
    expect(JSON.parse((await onData('verify', '--json')).stdout)).toMatchObject({ valid: true, faults: [] });
    expect(JSON.parse((await onData('standings', '--json')).stdout).standings).toMatchObject(standings);
  });

  it('lets its member sign in and play on, with the hour still on the clock', async () => {
    server = launch(['start', '--port', '0', '--site', 'none'], { database: database.location });
    client = new Client(await server.printed(/http:\/\/[\d.]+:\d+(?=\n)/));
    expect((await client.auth('sign-in/email', member)).status).toBe(200);
    const game = gameAt(gameInPlay, [client]);
    await eventually(async () => {
      const { turn } = await game.read();
      expect([turn.seats, Date.parse(turn.deadline) > Date.now() + 3_000_000]).toEqual([[0], true]);
    });
    expect(await game.types()).not.toContain('HandTimedOut');
    expect(await game.send(client, 'rollDice')).toHaveProperty('version');
  });

  it('gives the same events, under the same key', async () => {
    for (const file of records) {
      const { game, events, signature } = JSON.parse(readFileSync(file, 'utf8'));
      const again = JSON.parse(await recordOf(client, game));
      expect([again.events, again.signature.publicKey]).toEqual([events, signature.publicKey]);
    }
  });

  it('is backed up while it runs, for its owner alone, and never over a file', async () => {
    const file = path(`${release}.backup`);
    const { events } = JSON.parse((await onData('backup', file, '--json')).stdout);
    const before = readFileSync(file);
    expect(events).toBeGreaterThan((await backupLines(fixture('club.backup')))[0].events);
    expect(statSync(file).mode & 0o777).toBe(0o600);

    expect(await onData('backup', file)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('exists already'),
    });
    expect(readFileSync(file).equals(before)).toBe(true);
    expect(await spellkeeper(['restore', '--check', file])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('is whole'),
    });
  });
});

it('makes no database of a mistyped folder', async () => {
  const { code, stderr } = await spellkeeper(['backup', path('none'), '--data', path('mistyped')]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('There is no database in')]);
  expect(readdirSync(path())).not.toContain('mistyped');
});
