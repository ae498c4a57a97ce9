import { openDatabase } from '@spellkeeper/database';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { spellkeeper } from './testing/spellkeeper';

const SMALL = ['--teams', '4', '--boards', '2', '--hands', '2'];

let database;

const run = (...args: string[]) => spellkeeper(args, { database: database.location });

async function json(...args: string[]) {
  const { code, stdout, stderr } = await run(...args, '--json');
  expect({ code, stderr }).toMatchObject({ code: 0 });
  return JSON.parse(stdout);
}

beforeAll(async () => (database = await createTestDatabase()));
afterAll(() => database.drop());

it('says so when there is no season to show', async () => {
  expect(await run('standings')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('no season here yet'),
  });
});

describe('a simulated season', () => {
  let first;
  beforeAll(async () => (first = await json('simulate', ...SMALL, '--seed', '1')));

  it('is a whole round robin with neutral Moderators', () => {
    expect(first.standings.map(({ rank }) => rank)).toEqual([1, 2, 3, 4]);
    expect(first.standings.reduce((total, { matchPoints }) => total + matchPoints, 0)).toBe(12);
    expect(first.fixtures.filter(({ playOff }) => !playOff)).toHaveLength(6);
    for (const { home, away, moderatorTeam } of first.fixtures) {
      expect(
        first.standings.map(({ team }) => team).filter((team) => team !== home && team !== away),
      ).toContain(moderatorTeam);
    }
    expect(first.games.length).toBeGreaterThanOrEqual(12);
    expect(first.events).toBeGreaterThan(first.games.length);
  });

  it('has an identical table after a rebuild', async () => {
    expect(await run('rebuild')).toMatchObject({ code: 0 });
    expect((await json('standings')).standings).toEqual(first.standings);
  });

  it('is played again move for move from the same seed', async () => {
    const again = await json('simulate', ...SMALL, '--seed', '1');
    expect(again.season).not.toBe(first.season);
    expect(again).toMatchObject({
      standings: first.standings,
      fixtures: first.fixtures,
      events: first.events,
    });
  });

  it('is printed for a person, with progress apart, and can be shown by its id once there is a newer one', async () => {
    const newer = await run('simulate', '--teams', '2', '--boards', '1', '--hands', '1');
    expect(newer).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Champion: '),
      stderr: expect.stringContaining('Fixtures finished'),
    });
    expect((await json('standings', '--season', first.season)).standings).toEqual(first.standings);
  });
});

it.each([
  ['wordplay', '1', ['wordplay']],
  ['mixed', '2', ['wordplay', 'wxyzaerds']],
])('plays a %s season to its table', async (game, boards, played) => {
  const short = ['--hands', '1', '--turns', '1', '--seed', '1'];
  const season = await json('simulate', '--game', game, '--teams', '2', '--boards', boards, ...short);
  expect(season.standings.map(({ rank }) => rank)).toEqual([1, 2]);

  const opened = await openDatabase(database.location);
  const games = await opened.prisma.game.findMany({ where: { id: { in: season.games } } });
  await opened.close();
  expect([...new Set(games.map(({ summary }) => summary.rules))].sort()).toEqual(played);
});

it('refuses a mixed fixture of one board', async () => {
  expect(await run('simulate', '--game', 'mixed', '--boards', '1')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('at least 2 boards'),
  });
});

it.each([
  ['--teams', '1', 'from 2 to 40'],
  ['--boards', 'many', 'from 1 to 20'],
  ['--hands', '55', 'from 1 to 54'],
  ['--game', 'chess', 'wxyzaerds'],
])('refuses %s %s in a sentence', async (flag, value, sentence) => {
  expect(await run('simulate', flag, value)).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(sentence),
  });
});
