import { specification } from '@spellkeeper/decider/testing';
import { result } from '../testing/results';
import { RunningSeason } from '../testing/running-season';
import { groups, roundRobin, SETTINGS } from '../testing/settings';
import { seasonRules } from './decide';
import type { Settings } from './settings';
import { noteInSeason } from './squads';

const given = (season: RunningSeason) => specification(seasonRules, season.context)(season.events);
const settingUp = (teams = 'ABCD') => new RunningSeason({ teams });
const started = () => settingUp().start();
const change = (settings: Partial<Settings>) =>
  ({ type: 'ChangeSeasonSettings', settings: { ...SETTINGS, ...settings } }) as const;
const enter = (team: string) =>
  ({ type: 'EnterTeams', entrants: [{ team, club: team, division: 1 }] }) as const;

function inPlay(): RunningSeason {
  const season = started();
  season.append([{ type: 'FixtureBegan', fixture: 1 }]);
  return season;
}

describe('entering teams', () => {
  it('refuses a team twice', () => given(settingUp()).when(enter('A')).thenRefused('already-entered'));

  it('refuses one past the limit', () =>
    given(settingUp())
      .when({
        type: 'EnterTeams',
        entrants: Array.from({ length: 1021 }, (_, team) => ({ team: `${team}`, club: 'A', division: 1 })),
      })
      .thenRefused('too-many-teams', '1024'));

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
    given(settingUp('A')).when({ type: 'StartSeason' }).thenRefused('bad-field', 'at least 2 teams'));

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
    [groups(), 'from 1 to 20 boards'],
    [groups({ boards: 20 }, {}), 'from 1 to 20 boards'],
    [groups({ boards: 3 }, { boards: -1 }), 'at least one board'],
    [groups({}, { playersASide: 4 }), 'from 1 to 3 players'],
    [{ matchPoints: { win: 1, draw: 2, loss: 0 } }, 'a draw must lie between'],
    [{ matchPoints: { win: 2, draw: 0, loss: -1 } }, 'from 0 to 100'],
    [{ lineUpWindowSeconds: 5 }, 'from a minute'],
  ])('refuses %j', (settings, sentence) =>
    given(settingUp()).when(change(settings)).thenRefused('bad-settings', sentence),
  );

  it('can all change until the first game, which draws a started season again', () => {
    const season = started();
    season.send(change({ ...roundRobin(true), ...groups({ boards: 2 }) }));
    expect(season.state.rounds).toHaveLength(6);
    expect(season.state.rounds[0]?.terms).toMatchObject(groups({ boards: 2 }));
  });

  it('leave a started season alone if they are as they were', () =>
    given(started()).when(change({})).thenEvents());

  it.each([
    [{ boards: 2 }, 'the number of boards'],
    [{ game: 'tiles' }, 'the games'],
    [{ playersASide: 2 }, 'players a side'],
    [{ options: { claims: false } }, 'the house rules'],
    [{ club: 'A' }, 'the club'],
  ])('are too late for %j after the first game', (part, sentence) =>
    given(inPlay())
      .when(change(groups({ boards: 4, ...part })))
      .thenRefused('play-began', sentence),
  );

  it('never drop a result that empty seats gave, which only a return to set-up does', () => {
    const season = started();
    season.score('AD', 4, 0);
    given(season)
      .when(change(roundRobin(true)))
      .thenRefused('has-results', 'return to set-up');
    given(season)
      .when(change({ lineUpWindowSeconds: 60 }))
      .thenEvents({ type: 'SettingsChanged' });
    given(season).when({ type: 'ReturnSeasonToSetUp' }).thenEvents({ type: 'StartUndone' });
  });

  it('are fixed by a forfeit that an official declares, and not by an empty seat', () => {
    const { state } = started();
    const forfeit = { type: 'BoardDecided', board: 1, verdict: 'home', gamePoints: null } as const;
    const players = { home: ['A1'], away: [] };
    const seated = { type: 'BoardSeated', board: 1, playOff: false, players, game: null } as const;
    expect(noteInSeason(state, 1, [forfeit])).toEqual([{ type: 'FixtureBegan', fixture: 1 }]);
    expect(noteInSeason(state, 1, [seated, forfeit])).toEqual([]);
  });

  it('can still change a board’s length, for rounds that have not opened', () => {
    const season = inPlay();
    season.send(change(groups({ boards: 4, length: 9 })));
    season.send({ type: 'OpenRound', division: 1, round: 2 });
    expect(season.state.rounds.map(({ terms }) => terms?.boardGroups[0]?.length)).toEqual([27, 9, undefined]);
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
      .when({ type: 'OpenRound', division: 1, round: 2 })
      .thenEvents({ type: 'RoundOpened', fixtures: [3, 4] });
    given(started()).when({ type: 'OpenRound', division: 1, round: 1 }).thenRefused('round-open');
    given(started())
      .when({ type: 'OpenRound', division: 1, round: 3 })
      .thenRefused('not-next-round', 'round 2');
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
