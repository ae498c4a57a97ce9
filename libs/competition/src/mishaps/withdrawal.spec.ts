import { nextEntrants } from '../season/next-season';
import { countingFixtures } from '../season/season';
import { gameResult } from '../testing/game-result';
import { pairOf, playByForm, rankingOf } from '../testing/playing-on';
import { divisions, groups, stages } from '../testing/settings';
import { WholeSeason } from '../testing/whole-season';

const reason = 'reason';
const started = (teams: string, settings = {}) => new WholeSeason({ teams, settings }).start();
const withdraw = (season: WholeSeason, team: string) => season.send({ type: 'WithdrawTeam', team, reason });
const reinstate = (season: WholeSeason, team: string) => season.send({ type: 'ReinstateTeam', team, reason });
const points = ({ table }: WholeSeason) =>
  table.map(({ team, matchPoints }) => `${team}${matchPoints}`).join(' ');
const upTo = (season: WholeSeason, last: number) => playByForm(season, ({ round }) => round <= last);

describe('a team that withdraws from a round robin', () => {
  it('is struck from the table, with the results against it, before it has played half', () => {
    const season = started('ABCD');
    upTo(season, 1);
    expect(points(season)).toBe('A2 B2 C0 D0');
    withdraw(season, 'D');
    expect(points(season)).toBe('B2 C0 A0');
    expect(countingFixtures(season.state).map(pairOf)).toEqual(['BC', 'AB', 'CA']);
  });

  it('keeps its results from half on, and at once forfeits every board of the rest', () => {
    const season = started('ABCDE');
    upTo(season, 2);
    withdraw(season, 'C');
    const own = countingFixtures(season.state).filter((fixture) => pairOf(fixture).includes('C'));
    expect(own.map(({ walkover }) => walkover !== null)).toEqual([false, false, true, true]);
    expect(season.between('BC').result).toMatchObject({ byForfeit: true, gamePoints: { home: 0, away: 0 } });
    expect(season.table.find(({ team }) => team === 'C')).toMatchObject({
      withdrawn: true,
      won: 2,
      lost: 2,
      boardPoints: 6,
    });
  });

  it('counts a fixture of the round in play towards its half', () => {
    const season = started('ABCDE');
    playByForm(
      season,
      (fixture) => fixture.round === 1 || (fixture.round === 2 && pairOf(fixture).includes('C')),
    );
    expect(season.open.map(({ round }) => round)).toEqual([2]);
    expect(withdraw(season, 'C')[0]).toMatchObject({ type: 'TeamWithdrew', struck: false });
  });

  it('leaves a double forfeit where its opponent later withdraws too', () => {
    const season = started('ABCDEF');
    upTo(season, 3);
    const [{ home, away, number }] = countingFixtures(season.state).filter(({ round }) => round === 5);
    withdraw(season, home);
    withdraw(season, away);
    expect(season.state.fixtures[number - 1].result?.verdict).toBe('double-forfeit');
    reinstate(season, home);
    expect(season.state.fixtures[number - 1].result?.verdict).toBe('home');
  });

  it('enters no play-off, and wins no title', () => {
    const season = started('ABC').playRounds('AB', 'BC', 'CA');
    withdraw(season, 'A');
    expect(season.open.map(({ home, away }) => [home, away].sort().join(''))).toEqual(['BC']);
    withdraw(season, 'B');
    expect(season.state.ending).toEqual({ champion: 'C', reason: 'top-of-table' });
    expect(rankingOf(season)).toBe('1C');
  });

  it('takes a relegation place, and is left out of the next season', () => {
    const season = started('ABCD EFGH', divisions(2, 1));
    withdraw(season, 'B');
    playByForm(season);
    expect(
      nextEntrants(season.state)
        .map(({ team, division }) => team + division)
        .join(' '),
    ).toBe('A1 C1 D1 E1 F2 G2 H2');
  });

  it('gives up its duties as Moderator, and no other duty moves', () => {
    const season = started('ABCDEF');
    const before = season.state.fixtures;
    withdraw(season, 'F');
    const moved = countingFixtures(season.state).filter(
      ({ number, duty }) => duty?.team !== before[number - 1].duty?.team,
    );
    const itsOwn = before.filter(({ duty }) => duty?.team === 'F');
    expect(itsOwn.length).toBeGreaterThan(0);
    expect(moved.map(({ number }) => number)).toEqual(itsOwn.map(({ number }) => number));
  });
});

describe('a team that withdraws while its fixture is being played', () => {
  function midFixture() {
    const season = started('ABCD', { ...stages({ format: 'swiss', rounds: 3 }), ...groups({ boards: 3 }) });
    const [{ number, home }, other] = season.open;
    season.tell(other.number, { type: 'ForfeitFixture', absent: ['away'], reason });
    season.tell(number, { type: 'CloseLineUps' });
    for (const board of [1, 2]) season.tell(number, { type: 'NoteBoardStart', board });
    season.tell(number, { type: 'RecordGame', board: 1, result: gameResult(9, 4) });
    withdraw(season, home);
    return { season, number, home };
  }

  it('forfeits its open boards, and the round can end', () => {
    const { season, number, home } = midFixture();
    expect(season.fixtures.get(number)?.result).toMatchObject({
      verdict: 'away',
      boardPoints: { home: 1, away: 2 },
    });
    expect(season.fixtureEvents.get(number)?.filter(({ type }) => type === 'GameStopped')).toMatchObject([
      { board: 2 },
      { board: 3 },
    ]);
    expect(season.open).toMatchObject([{ round: 2 }]);
    expect([...pairOf(season.open[0]), ...season.state.rounds[1].byes]).not.toContain(home);
  });

  it('plays those boards afresh if it is reinstated', () => {
    const { season, number, home } = midFixture();
    reinstate(season, home);
    expect(season.state.fixtures[number - 1].result).toBeNull();
    expect(season.fixtures.get(number)?.boards).toMatchObject([
      { result: { verdict: 'home' } },
      { result: null, game: `${number}-2-2` },
      { result: null, game: `${number}-3-2` },
    ]);
  });
});

describe('a team that withdraws', () => {
  it('from a Swiss round that has not opened has it paired again', () => {
    const season = started('ABCD', stages({ format: 'swiss', rounds: 2, holdRounds: true }));
    withdraw(season, 'B');
    expect(
      [
        ...countingFixtures(season.state).flatMap((fixture) => [...pairOf(fixture)]),
        ...season.state.rounds[0].byes,
      ].sort(),
    ).toEqual(['A', 'C', 'D']);
  });

  it('from a knockout gives a walkover, even in a round that is drawn later', () => {
    const season = started('ABCD', stages({ format: 'knockout' }));
    season.score('AD', 3, 1);
    withdraw(season, 'A');
    season.score('BC', 3, 1);
    expect(season.state.ending).toEqual({ champion: 'B', reason: 'won-final' });
  });

  it('from a knockout is not champion, even with nobody left to meet', () => {
    const season = started('ABCD', stages({ format: 'knockout' }));
    season.score('AD', 3, 1);
    withdraw(season, 'A');
    season.tell(season.between('BC').number, { type: 'ForfeitFixture', absent: ['home', 'away'], reason });
    expect(season.state.ending).toEqual({ champion: null, reason: 'winner-withdrew' });
  });

  it('from its group does not qualify, but after it leaves the groups as they were', () => {
    const season = started(
      'ABCDEFGH',
      stages({ format: 'round-robin', groups: 2, qualifiers: 2 }, { format: 'knockout' }),
    );
    upTo(season, 2);
    withdraw(season, 'A');
    upTo(season, 3);
    const qualified = season.state.stages[1].groups;
    expect(qualified.flat().sort()).toEqual(['B', 'C', 'D', 'E']);
    withdraw(season, 'B');
    expect(season.state.stages[1].groups).toBe(qualified);
  });

  it('stays out if the season goes back to set-up', () => {
    const season = started('ABCD');
    withdraw(season, 'B');
    season.send({ type: 'ReturnSeasonToSetUp' });
    expect(season.state.entrants.map(({ team }) => team)).toEqual(['A', 'C', 'D']);
  });
});

describe('a team that was withdrawn in error', () => {
  it.each([1, 2])('after round %i gets its results and its own fixtures back', (round) => {
    const season = started('ABCD');
    upTo(season, round);
    const [table, fixtures] = [points(season), countingFixtures(season.state).map(({ number }) => number)];
    const open = season.open.find((fixture) => pairOf(fixture).includes('B'))!;
    withdraw(season, 'B');
    expect(season.fixtures.get(open.number)?.cancelled).toBe(true);
    reinstate(season, 'B');
    expect(points(season)).toBe(table);
    expect(countingFixtures(season.state).map(({ number }) => number)).toEqual(fixtures);
    expect(season.tell(open.number, { type: 'CloseLineUps' }).ok).toBe(true);
  });

  it('reopens a season that its withdrawal ended', () => {
    const season = started('AB', stages({ format: 'knockout' }));
    withdraw(season, 'A');
    expect(season.state.ending?.champion).toBe('B');
    expect(() => withdraw(season, 'B')).toThrow('nothing left to play');
    reinstate(season, 'A');
    expect(season.state.ending).toBeNull();
    expect(playByForm(season).state.ending?.champion).toBe('A');
  });
});
