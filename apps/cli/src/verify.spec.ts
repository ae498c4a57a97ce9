import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { forgeEvent, withPool } from '@spellkeeper/api/testing';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { withOwnList } from '@spellkeeper/record/testing';
import { spellkeeper } from './testing/spellkeeper';

let database;
/** By the name of the game. */
const records = {};

const onData = (...args: string[]) => spellkeeper(args, { database: database.location });
const verify = (input: string, ...flags: string[]) => spellkeeper(['verify', '-', ...flags], { input });

beforeAll(async () => {
  database = await createTestDatabase();
  const season = [
    '--game',
    'mixed',
    '--teams',
    '2',
    '--boards',
    '2',
    '--hands',
    '3',
    '--turns',
    '1',
    '--seed',
    '1',
  ];
  const { games, season: id } = JSON.parse((await onData('simulate', ...season, '--json')).stdout);
  records.season = (await onData('export', '--season', id)).stdout;
  for (const game of games.slice(0, 2)) {
    const { stdout } = await onData('export', game);
    records[JSON.parse(stdout).pinned.rules] = stdout;
  }
}, 180_000);
afterAll(() => database.drop());

it('verifies an exported game against the bundled lists, and names its winner', async () => {
  const { events, names } = JSON.parse(records.wxyzaerds);
  const { player } = events[0].body.seats[events.at(-1).body.winners[0]];
  const verdict = JSON.parse((await verify(records.wxyzaerds, '--json')).stdout);
  expect(verdict).toMatchObject({
    valid: true,
    winners: [player],
    unchecked: [{ code: 'chosen-seed' }, { code: 'signer' }],
  });
  expect(verdict).not.toHaveProperty('rounds');

  const { code, stdout } = await verify(records.wxyzaerds, '--signer', verdict.signer);
  expect(code).toBe(0);
  expect(stdout).toContain(`Signed by ${verdict.signer}`);
  expect(stdout).toContain(`${names[player]} (won)`);
});

it('finds a game in its season’s bundle, and names a bundle that is not there', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'spellkeeper-bundle-'));
  const bundle = join(folder, 'season.json');
  await writeFile(bundle, records.season);
  const { code, stdout } = await verify(records.wxyzaerds, '--bundle', bundle);
  expect(code).toBe(0);
  expect(stdout).toContain('The season’s bundle counts it as board 1 of fixture 1');

  await rm(folder, { recursive: true });
  expect(await verify(records.wxyzaerds, '--bundle', bundle)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(bundle),
  });
});

it('lists the rounds of Wordplay, with each player as Moderator once', async () => {
  const { code, stdout } = await verify(records.wordplay, '--json');
  const rounds = JSON.parse(stdout).rounds.filter(({ playOff }) => !playOff);
  const { seats } = JSON.parse(records.wordplay).events[0].body;
  expect(code).toBe(0);
  expect(rounds.map(({ moderator }) => moderator).sort()).toEqual(seats.map(({ player }) => player).sort());
  expect(new Set(rounds.map(({ category }) => category)).size).toBe(seats.length);
});

it('exits with 1 for a bad record, says why, and still prints its JSON', async () => {
  const record = JSON.parse(records.wordplay);
  const thrown = record.events.find(({ type }) => type === 'DieThrown');
  thrown.body.pips = (thrown.body.pips % 6) + 1;
  const { code, stdout, stderr } = await verify(JSON.stringify(record), '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ valid: false, winners: [], rounds: [] });
  expect(stderr).toContain(`Event ${thrown.version} (die thrown) has been changed`);

  const missing = await spellkeeper(['verify', 'no-such-file.json', '--json']);
  expect(missing).toMatchObject({ code: 1, stderr: expect.stringContaining('no such file') });
  expect(JSON.parse(missing.stdout)).toMatchObject({ valid: false, winners: [] });
});

it('says that it could not check a league’s own dictionary, until it is given it', async () => {
  const { record, listFile } = withOwnList(records.wxyzaerds, 'dictionary');
  const folder = await mkdtemp(join(tmpdir(), 'spellkeeper-words-'));
  await writeFile(join(folder, 'words.txt'), listFile);
  const [without, given] = [await verify(record), await verify(record, '--words', join(folder, 'words.txt'))];
  await rm(folder, { recursive: true });
  expect(without).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The dictionary, which was not given'),
  });
  expect(given).toMatchObject({ code: 0, stdout: expect.not.stringContaining('dictionary'), stderr: '' });
});

it('holds a record to the signer that it was told to expect', async () => {
  expect(await verify(records.wordplay, '--signer', 'ab'.repeat(32))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('not by the expected'),
  });
  expect(await verify(records.wordplay, '--signer', 'ab')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('64 characters'),
  });
});

it('passes a whole ledger, and then names a roll that was forged in it', async () => {
  expect(await onData('verify')).toMatchObject({ code: 0, stdout: expect.stringContaining('Valid.') });
  const stream = `game/${JSON.parse(records.wxyzaerds).game}`;
  const { version } = await withPool(database.location, (pool) =>
    forgeEvent(pool, stream, 'DiceRolled', (body) => ({ ...body, faces: 'WXYZAERDS' })),
  );
  expect(await onData('verify')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${stream}: Event ${version} (dice rolled)`),
  });
}, 120_000);
