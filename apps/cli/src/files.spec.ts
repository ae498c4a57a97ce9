import { spellkeeper } from './testing/spellkeeper';

const RESULTS =
  'home,away,home score,away score\nOwls,Wrens,10,12\nOwls,Larks,90,0\nWrens,Kites,1,2\nLarks,Kites,5,5\nOwls,Kites,,';
const standings = (args, input = RESULTS) => spellkeeper(['standings', '-', ...args], { input });
const schedule = (args, input) => spellkeeper(['schedule', '-', ...args], { input });
const places = ({ stdout }) =>
  JSON.parse(stdout).standings.map(({ rank, team, matchPoints }) => [rank, team, matchPoints].join(' '));

describe('standings FILE', () => {
  it('breaks ties head to head, and says so', async () => {
    expect(places(await standings(['--json']))).toEqual(['1 Kites 3', '2 Wrens 2', '3 Owls 2', '4 Larks 1']);
    expect((await standings([])).stdout).toContain(
      'Wrens is above Owls on head-to-head match points, 2 to 0.',
    );
  });

  it('takes other points and tie-breaks', async () => {
    const run = await standings(['--points', '1,0.5,0', '--tie-breaks', 'spread', '--json']);
    expect(places(run)).toEqual(['1 Kites 1.5', '2 Owls 1', '3 Wrens 1', '4 Larks 0.5']);
  });

  it.each([
    [['--tie-breaks', 'spread,lots'], 'lots cannot be worked out from a file of scores'],
    [['--points', '2,1'], 'a win, a draw and a loss'],
    [['--season', 'any'], 'cannot be used with a file'],
  ])('takes %j as a wrong call', async (args, message) => {
    expect(await standings(args)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it('names the cell that it cannot read', async () => {
    expect(await standings([], RESULTS.replace('90', 'ninety'))).toEqual({
      code: 1,
      stdout: '',
      stderr: 'Cannot read -. Row 3, column “home score”: “ninety” is not a number.\n',
    });
  });
});

describe('schedule FILE', () => {
  it('has every pair meet once, under a neutral team, with the duties even', async () => {
    const { fixtures } = JSON.parse((await schedule(['--json'], 'team\nA\nB\nC\nD\nE')).stdout);
    expect(fixtures.map(({ round }) => round).join('')).toBe('1122334455');
    expect(new Set(fixtures.map(({ home, away }) => [home, away].sort().join())).size).toBe(10);
    expect(fixtures.filter(({ home, away, moderatorTeam }) => [home, away].includes(moderatorTeam))).toEqual(
      [],
    );
    expect(
      fixtures
        .map(({ moderatorTeam }) => moderatorTeam)
        .sort()
        .join(''),
    ).toBe('AABBCCDDEE');
  });

  it('tells a person who rests', async () => {
    expect((await schedule([], 'team\nA\nB\nC')).stdout).toContain(
      'Round 1\n  B v C, moderated by A\n  Resting: A\n',
    );
  });

  it('needs two teams', async () => {
    expect(await schedule([], 'team\nA')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('has 1 team'),
    });
  });
});
