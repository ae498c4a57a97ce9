import { commitTo } from '@spellkeeper/chance';
import { specification } from '@spellkeeper/decider/testing';
import { pairOf, playByForm, rankingOf } from '../testing/playing-on';
import { RunningSeason, TEAM_LETTERS } from '../testing/running-season';
import { divisions, SETTINGS, stages } from '../testing/settings';
import { choiceIn, type WayOn } from './corrections';
import { seasonRules } from './decide';
import { effectsBetween } from './effects';
import { nextEntrants } from './next-season';
import type { Settings } from './settings';
import { briefFor } from './squads';
import { rowsOf } from './tables';

const KNOCKOUT = { format: 'knockout' } as const;
const groupsThenCup = (groups = 2, qualifiers = 2) =>
  stages({ format: 'round-robin', groups, qualifiers }, KNOCKOUT);
const started = (teams: string, settings: Partial<Settings>) =>
  new RunningSeason({ teams, settings }).start();
const given = (season: RunningSeason) => specification(seasonRules, season.context)(season.events);
const open = (season: RunningSeason) => season.open.map(pairOf);
/** The groups are ADE and BCF. */
const qualified = () => playByForm(started('ABCDEF', groupsThenCup()), ({ stage }) => stage === 1);
const choose = (season: RunningSeason, way: WayOn) =>
  season.send({ type: 'ChooseWayOn', division: 1, choice: choiceIn(season.state, 1)!.id, way });

describe('a chain of stages', () => {
  it('deals seeds into groups, sends the best on, and ranks everyone', () => {
    const season = qualified();
    expect(season.state.stages[0]?.groups).toEqual([[...'ADE'], [...'BCF']]);
    expect(open(season)).toEqual(['AC', 'BD']);
    expect(rankingOf(playByForm(season))).toMatch(/^1A 2B 3D 3C 5[EF] 6[EF]$/);
  });

  it.each([2, 3, 4, 5, 6, 7])(
    'keeps two from one of %i groups apart in the first knockout round',
    (groups) => {
      const { state } = playByForm(
        started(TEAM_LETTERS.slice(0, groups * 3), groupsThenCup(groups)),
        ({ stage }) => stage === 1,
      );
      const groupOf = (team: string) => state.stages[0]!.groups.findIndex((teams) => teams.includes(team));
      const first = state.fixtures.filter(({ stage }) => stage === 2);
      expect(first.length).toBeGreaterThan(0);
      expect(first.filter(({ home, away }) => groupOf(home) === groupOf(away))).toEqual([]);
    },
  );

  it('goes from a Swiss to a knockout', () => {
    const settings = stages({ format: 'swiss', rounds: 3, qualifiers: 4 }, KNOCKOUT);
    const { state } = playByForm(started('ABCDEFGH', settings));
    expect(state.stages[1]?.groups[0]).toHaveLength(4);
    expect(state.ending).toEqual({ champion: 'A', reason: 'won-final' });
  });

  it('plays off ties to qualify, the groups side by side', () => {
    const season = started('ABCD', groupsThenCup(2, 1)).playRounds();
    expect(season.open.map((fixture) => [pairOf(fixture), fixture.round])).toEqual([
      ['AD', 2],
      ['BC', 2],
    ]);
    season.score('DA', 3, 1, { playOff: true });
    season.score('BC', 3, 1, { playOff: true });
    expect(open(season)).toEqual(['DB']);
  });

  it('seals each table stage’s lots apart', () => {
    const settings = stages({ format: 'round-robin', qualifiers: 2 }, { format: 'round-robin' });
    const [first, second] = playByForm(started('ABC', settings)).state.stages;
    expect(first!.lots!.seed).not.toBe(second!.lots!.seed);
    for (const stage of [first!, second!]) expect(commitTo(stage.lots!.seed)).toBe(stage.lotsCommitment);
  });

  it.each<[Partial<Settings>, string]>([
    [stages(KNOCKOUT, KNOCKOUT), 'must be the last'],
    [stages({ format: 'round-robin', groups: 2 }), 'another stage'],
    [stages({ format: 'swiss', qualifiers: 1 }, KNOCKOUT), 'must qualify'],
    [stages({ format: 'swiss', qualifiers: 2 }), 'from the last stage'],
    [stages({ format: 'swiss', rounds: 41 }), '1 to 40 rounds'],
    [stages({ format: 'swiss', tieBreaks: ['lots', 'lots'] }), 'each step once'],
    [stages(), '1 to 3 stages'],
    [{ divisions: [] }, '1 to 20 divisions'],
    [{ divisions: divisions(2, 1).divisions.slice(1) }, 'promoted from the top'],
    [{ individual: true }, 'one board'],
  ])('is refused when it cannot be played: %#', (settings, sentence) =>
    given(new RunningSeason({ teams: 'AB' }))
      .when({ type: 'ChangeSeasonSettings', settings: { ...SETTINGS, ...settings } })
      .thenRefused('bad-settings', sentence),
  );

  it.each<[string, Partial<Settings>, string]>([
    ['ABC', groupsThenCup(), 'at least 4 teams'],
    [TEAM_LETTERS.slice(0, 41), {}, 'more than 40'],
    ['AB C', divisions(2, 0), 'Division 2 needs at least 2'],
    ['AB CD EF', divisions(3, 2), 'too few for 2 to go up and 2 down'],
  ])('does not start with the teams %s', (teams, settings, sentence) =>
    given(new RunningSeason({ teams, settings }))
      .when({ type: 'StartSeason' })
      .thenRefused('bad-field', sentence),
  );
});

describe('a corrected qualifying result', () => {
  it('changes only the fixture of the team that it puts out, though another has been played', () => {
    const season = qualified();
    season.score('AC', 3, 1);
    season.score('ED', 3, 1);
    expect(open(season)).toEqual(['BE']);
  });

  it('that makes a tie takes the knockout back until it is played off', () => {
    const season = qualified();
    season.score('DE', 2, 2);
    expect(season.open).toMatchObject([{ playOff: true, round: 4 }]);
    season.score('ED', 3, 1, { playOff: true });
    expect(open(season)).toEqual(['AC', 'BE']);
  });

  it.each([
    [3, 1, 'keep', 'AB'],
    [3, 1, 'replay', 'BE'],
    [2, 2, 'keep', 'AB'],
    [2, 2, 'replay', 'DE'],
  ] as const)('of %i to %i that comes too late is the organiser’s to %s', (first, second, way, next) => {
    const season = playByForm(qualified(), ({ round }) => round === 4);
    season.score('ED', first, second);
    choose(season, way);
    expect(open(season)).toEqual([next]);
    expect(playByForm(season).state.ending?.champion).toBe('A');
  });
});

describe('divisions', () => {
  const two = () => started('ABCD EFGH', divisions(2, 1));

  it('go at their own pace, and the season ends with the last', () => {
    const season = playByForm(two(), ({ division }) => division === 2);
    expect(season.state).toMatchObject({
      ending: null,
      endings: [{ champion: 'E', promoted: ['E'], relegated: [] }],
    });
    expect(playByForm(season).state.ending?.champion).toBe('A');
  });

  it('play off a relegation tie, and exchange the right teams for the next season', () => {
    const season = two().playRounds('AB', 'AC', 'AD', 'BC', 'BD', 'FE', 'FG', 'FH', 'EG', 'EH', 'GH');
    expect(open(season)).toEqual(['CD']);
    season.score('DC', 3, 1, { playOff: true });
    expect(
      nextEntrants(season.state)
        .map(({ team, division }) => division + team)
        .join(' '),
    ).toBe('1A 1B 1D 1F 2C 2E 2G 2H');
  });

  it('let nobody play for two teams in one round', () => {
    const season = two();
    season.append([{ type: 'PlayersBooked', division: 1, round: 1, team: 'A', players: ['both'] }]);
    const { number } = season.open.find(({ home }) => home === 'E')!;
    expect(briefFor(season.state, number, { E: ['both'] })?.squads.home).toEqual([
      { player: 'both', bar: 'booked' },
    ]);
  });

  it('rank again only the table that a result is in', () => {
    const season = playByForm(two());
    const rows = (division: number) => rowsOf(season.state, { division, stage: 1, group: 1 });
    const [first, second] = [rows(1), rows(2)];
    season.score('AB', 4, 0);
    expect(rows(1)).not.toBe(first);
    expect(rows(2)).toBe(second);
  });

  it('take the teams that are placed in them, and those of a division that is dropped', () => {
    const season = new RunningSeason({ teams: 'AB CD', settings: divisions(2, 0) });
    season.send({ type: 'PlaceTeams', division: 1, teams: ['D', 'B'] });
    given(season)
      .when({ type: 'PlaceTeams', division: 3, teams: ['A'] })
      .thenRefused('no-such-division');
    season.send({ type: 'ChangeSeasonSettings', settings: SETTINGS });
    expect(season.state.entrants.map(({ team, division }) => division + team)).toEqual([
      '1D',
      '1B',
      '1A',
      '1C',
    ]);
  });
});

describe('the effects of a change', () => {
  it('name the moves in the table, and the fixtures that come and go', () => {
    const season = qualified();
    const before = season.state;
    season.score('ED', 3, 1);
    const { tables, added, removed, results } = effectsBetween(before, season.state);
    expect(tables).toMatchObject([
      { key: { group: 1 }, moves: [{ team: 'E', before: { rank: 3 }, after: { rank: 2 } }, { team: 'D' }] },
    ]);
    expect([added.map(pairOf), removed.map(pairOf), results.length]).toEqual([['BE'], ['BD'], 1]);
  });

  it('say nothing that rests on lots not yet drawn', () => {
    const season = started('AB', stages({ format: 'round-robin', tieBreaks: ['match-points', 'lots'] }));
    const before = season.state;
    const { tables, endings, leftToLots } = effectsBetween(before, season.playRounds().state);
    expect(tables[0]?.moves.map(({ after }) => after?.rank)).toEqual([1, 1]);
    expect([endings, leftToLots]).toEqual([[], [{ division: 1, stage: 1 }]]);
  });
});
