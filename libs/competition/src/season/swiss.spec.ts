import { specification } from '@spellkeeper/decider/testing';
import { pairKey } from '../table/stage';
import { pairOf, playByForm } from '../testing/playing-on';
import { RunningSeason } from '../testing/running-season';
import { stages } from '../testing/settings';
import { seasonRules } from './decide';
import { effectsBetween } from './effects';
import { awaitsRestOfRound } from './rounds';
import { unfinishedFixtures } from './season';

const swiss = (teams: string, rounds: number, holdRounds = false) =>
  new RunningSeason({ teams, settings: stages({ format: 'swiss', rounds, holdRounds }) }).start();
const given = (season: RunningSeason) => specification(seasonRules, season.context)(season.events);
const swap = (one: string, other: string, round = 1) =>
  ({ type: 'SwapPairings', division: 1, round, one, other }) as const;
const waiting = (season: RunningSeason) => unfinishedFixtures(season.state);

describe('byes', () => {
  it('are among the effects of the result that has their round paired, since they move the table', () => {
    const season = swiss('ABC', 2);
    const before = season.state;
    const pair = pairOf(season.open[0]!);
    season.score(pair, 3, 1);
    expect(effectsBetween(before, season.state).byes).toMatchObject([{ number: 2, byes: [pair[1]] }]);
  });

  it('go to nobody twice in a Swiss of 7 over 7 rounds', () => {
    const { state } = playByForm(swiss('ABCDEFG', 7));
    expect(state.rounds.flatMap(({ byes, playOff }) => (playOff ? [] : byes)).sort()).toEqual([...'ABCDEFG']);
    expect(state.ending?.champion).toBe('A');
  });

  it('are one resting team a round in a round robin of 5, each once, and no fixture has an empty side', () => {
    const { state } = new RunningSeason({ teams: 'ABCDE' }).start();
    expect(state.rounds.map(({ byes }) => byes).sort()).toEqual([...'ABCDE'].map((team) => [team]));
    expect(state.fixtures.map(pairOf)).toEqual(Array(10).fill(expect.stringMatching(/^[A-E]{2}$/)));
  });

  it('win every board in a Swiss', () => {
    const season = playByForm(swiss('ABC', 2), ({ round }) => round === 1);
    const row = season.table.find(({ team }) => team === season.state.rounds[0]?.byes[0]);
    expect(row).toMatchObject({ matchPoints: 2, boardPoints: 4, spread: 0 });
  });
});

describe('a Swiss', () => {
  it('pairs each round when the last is complete, with no rematch, and calls no play-off between rounds', () => {
    const season = swiss('ABCDEFGH', 3);
    expect(season.state.rounds).toHaveLength(1);
    const { state } = playByForm(season);
    expect(state.rounds.map(({ playOff }) => playOff)).toEqual([false, false, false]);
    expect(new Set(state.fixtures.map(pairKey)).size).toBe(12);
    expect(state.ending?.champion).toBe('A');
  });

  it('lets its pairings stand when an earlier result is corrected', () => {
    const season = playByForm(swiss('ABCDEFGH', 3), ({ round }) => round === 1);
    expect(season.score(pairOf(season.state.fixtures[0]!), 2, 2)).toHaveLength(1);
  });

  it('need not be looked at again after a result, unless that ends its round or is a correction', () => {
    const season = swiss('ABCDEF', 2);
    const [first, second, third] = season.open.map(pairOf);
    const awaits = (pair: string) => {
      const [recorded] = season.score(pair, 3, 1);
      return awaitsRestOfRound(season.state, Object(recorded).fixture);
    };
    expect([first!, first!, second!, third!].map(awaits)).toEqual([true, false, true, false]);
  });

  it('holds a round for the organiser, if asked to', () => {
    const season = swiss('ABCD', 2, true);
    expect(season.open).toEqual([]);
    season.send({ type: 'OpenRound', division: 1, round: 1 });
    expect(waiting(playByForm(season)).map(({ round }) => round)).toEqual([2, 2]);
  });
});

describe('pairing by hand', () => {
  it('has two teams change places, and touches no other fixture', () => {
    const season = swiss('ABCDEF', 2, true);
    const [first, second, third] = waiting(season);
    expect(season.send(swap(first!.away, second!.home))[0]).toMatchObject({ type: 'PairingsChanged' });
    expect(waiting(season).map(pairOf)).toEqual([
      pairOf(third!),
      first!.home + second!.home,
      first!.away + second!.away,
    ]);
    for (const { home, away, duty } of waiting(season))
      expect([null, undefined, home, away]).not.toContain(duty?.team);
  });

  it('can hand over the bye, in a round that is open', () => {
    const season = swiss('ABC', 2);
    const { home, away } = season.open[0]!;
    const bye = season.state.rounds[0]!.byes[0]!;
    season.send(swap(bye, home));
    expect(season.state.rounds[0]?.byes).toEqual([home]);
    expect(season.open.map(pairOf)).toEqual([bye + away]);
  });

  it('is given up by pairing the round again', () => {
    const season = swiss('ABCDEF', 2, true);
    const paired = waiting(season).map(pairOf);
    season.send(swap('A', 'B'));
    season.send({ type: 'PairRoundAgain', division: 1, round: 1 });
    expect(waiting(season).map(pairOf)).toEqual(paired);
  });

  it('is refused for a stranger, a fixture that has begun, a past round and a round robin', () => {
    const season = swiss('ABCD', 2);
    given(season).when(swap('A', 'Z')).thenRefused('not-in-round');
    given(season).when(swap('A', 'A')).thenRefused('not-in-round');
    const { number, home, away } = season.open[0]!;
    season.append([{ type: 'FixtureBegan', fixture: number }]);
    given(season).when(swap(home, away)).thenRefused('fixture-began');
    given(season).when({ type: 'PairRoundAgain', division: 1, round: 1 }).thenRefused('fixture-began');
    given(playByForm(season, ({ round }) => round === 1))
      .when(swap('A', 'B'))
      .thenRefused('not-pairable');
    given(new RunningSeason({ teams: 'ABCD' }).start())
      .when(swap('A', 'B'))
      .thenRefused('not-pairable');
  });
});
