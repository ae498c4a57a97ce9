import { specification } from '@spellkeeper/decider/testing';
import { result } from '../testing/results';
import { RunningSeason, TEAM_LETTERS } from '../testing/running-season';
import { seasonRules } from './decide';
import { leagueSettings, type Settings } from './settings';

const given = (season: RunningSeason) => specification(seasonRules, season.context)(season.events);
const settingUp = (teams = 'ABCD') => new RunningSeason({ teams });
const started = () => settingUp().start();
const change = (settings: Partial<Settings>) =>
  ({ type: 'ChangeSeasonSettings', settings: { ...leagueSettings('any'), ...settings } }) as const;
const enter = (team: string) => ({ type: 'EnterTeams', entrants: [{ team, club: team }] }) as const;

function inPlay(): RunningSeason {
  const season = started();
  season.append([{ type: 'PlayBegan' }]);
  return season;
}

describe('entering teams', () => {
  it('refuses a team twice', () => given(settingUp()).when(enter('A')).thenRefused('already-entered'));

  it('refuses a forty-first', () =>
    given(settingUp(TEAM_LETTERS.slice(0, 40)))
      .when(enter('late'))
      .thenRefused('too-many-teams', '40'));

  it('refuses once the season has started, and says how to go back', () =>
    given(started()).when(enter('E')).thenRefused('already-started', 'Return it to set-up'));

  it('removes only a team that is entered', () => {
    given(settingUp())
      .when({ type: 'RemoveEntrant', team: 'B' })
      .thenState((season) => expect(season?.entrants).toHaveLength(3));
    given(settingUp()).when({ type: 'RemoveEntrant', team: 'E' }).thenRefused('not-entered');
  });
});

describe('starting', () => {
  it('needs two teams', () =>
    given(settingUp('A')).when({ type: 'StartSeason' }).thenRefused('too-few-teams'));

  it('happens once', () => given(started()).when({ type: 'StartSeason' }).thenRefused('already-started'));

  it('can be undone until the first game, and never reuses a fixture’s number', () => {
    const season = started();
    season.send({ type: 'ReturnSeasonToSetUp' });
    season.send(enter('E'));
    expect(season.start().open.map(({ number }) => number)).toEqual([7, 8]);
    given(inPlay()).when({ type: 'ReturnSeasonToSetUp' }).thenRefused('play-began');
  });
});

describe('settings', () => {
  it.each<[Partial<Settings>, string]>([
    [{ boards: 0 }, 'from 1 to 20 boards'],
    [{ playersASide: 4 }, 'from 1 to 3 players'],
    [{ matchPoints: { win: 1, draw: 2, loss: 0 } }, 'a draw must lie between'],
    [{ matchPoints: { win: 2, draw: 0, loss: -1 } }, 'from 0 to 100'],
    [{ lineUpWindowSeconds: 5 }, 'from a minute'],
  ])('refuses %j', (settings, sentence) =>
    given(settingUp()).when(change(settings)).thenRefused('bad-settings', sentence),
  );

  it('can all change until the first game, which draws a started season again', () => {
    const season = started();
    season.send(change({ doubleRoundRobin: true, boards: 2 }));
    expect(season.state.rounds).toHaveLength(6);
    expect(season.state.rounds[0]?.terms).toMatchObject({ boards: 2 });
  });

  it('leave a started season alone if they are as they were', () =>
    given(started()).when(change({})).thenEvents());

  it('are mostly fixed after the first game', () =>
    given(inPlay())
      .when(change({ boards: 2 }))
      .thenRefused('play-began', 'the number of boards'));

  it('can still change the hands, for rounds that have not opened', () => {
    const season = inPlay();
    season.send(change({ hands: 9 }));
    season.send({ type: 'OpenRound', round: 2 });
    expect(season.state.rounds.map(({ terms }) => terms?.hands)).toEqual([27, 9, undefined]);
  });
});

describe('rounds', () => {
  it('open one at a time, each when the last is complete', () => {
    const season = started();
    season.score('AD', 3, 1);
    expect(season.open.map(({ round }) => round)).toEqual([1]);
    season.score('BC', 3, 1);
    expect(season.open.map(({ round }) => round)).toEqual([2, 2]);
  });

  it('can be opened early, in order and once', () => {
    given(started())
      .when({ type: 'OpenRound', round: 2 })
      .thenEvents({ type: 'RoundOpened', fixtures: [3, 4] });
    given(started()).when({ type: 'OpenRound', round: 1 }).thenRefused('round-open');
    given(started()).when({ type: 'OpenRound', round: 3 }).thenRefused('not-next-round', 'round 2');
  });

  it('ignore a result that is older than the one on record', () => {
    const season = started();
    const revision = (number: number) =>
      ({ type: 'RecordResult', fixture: 1, revision: number, result: result(3, 1) }) as const;
    season.send(revision(2));
    given(season).when(revision(1)).thenEvents();
    given(season).when(revision(3)).thenEvents({ type: 'ResultRecorded', revision: 3 });
  });
});
