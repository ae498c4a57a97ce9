import { commitTo } from '@spellkeeper/chance';
import { RunningSeason } from '../testing/running-season';
import { stages } from '../testing/settings';
import { drawLots } from './lots';
import { briefFor } from './squads';

const PLAY_OFF = { playOff: true };
const types = (events: { type: string }[]) => events.map(({ type }) => type);
const pairs = ({ state }: RunningSeason) =>
  state.fixtures
    .filter(({ playOff }) => playOff)
    .map(({ home, away, standing }) => `${home}${away} ${standing}`);

/** A and B are level at the top, on five match points. */
const tied = () => new RunningSeason({ teams: 'ABCD' }).start().playRounds('AC', 'AD', 'BC', 'BD');

describe('the end of a season', () => {
  it('crowns a clear winner with no play-off', () => {
    const season = new RunningSeason({ teams: 'ABCD' }).start().playRounds('CA');
    expect(pairs(season)).toEqual([]);
    expect(season.state.ending).toEqual({ champion: 'C', reason: 'top-of-table' });
  });

  it('draws lots that anyone can check against the commitment', () => {
    const { events } = new RunningSeason({ teams: 'ABCD' }).start().playRounds('CA');
    const { seed, order } = events.find((event) => event.type === 'LotsDrawn')!;
    expect(events.find(({ type }) => type === 'StageBegan')).toMatchObject({
      lotsCommitment: commitTo(seed),
    });
    expect(order).toEqual(drawLots(seed, [...'ABCD']));
  });

  it('has no champion if nobody ever turned up', () => {
    const season = new RunningSeason({ teams: 'AB' }).start();
    season.score('AB', 0, 0);
    season.score('AB', 0, 0, PLAY_OFF);
    expect(season.state.ending).toEqual({ champion: null, reason: 'nothing-played' });
  });

  it('has no champion if the chain leaves the top level', () => {
    const season = new RunningSeason({
      teams: 'AB',
      settings: stages({ format: 'round-robin', tieBreaks: ['match-points'] }),
    });
    expect(season.start().playRounds().state.ending).toEqual({ champion: null, reason: 'level' });
  });
});

describe('a tie for the title', () => {
  it('calls one fixture that cannot be drawn, with a neutral Moderator', () => {
    const season = tied();
    expect(pairs(season)).toEqual(['AB counts']);
    expect(season.open[0]?.duty?.player).toMatch(/^[CD]/);
    expect(season.state.rounds[3]).toMatchObject({ playOff: true, terms: { drawsAllowed: false } });
    expect(season.state).toMatchObject({ ending: null, stages: [{ lots: null }] });
  });

  it('is called once, however often the season is asked', () => {
    expect(tied().send({ type: 'AdvanceSeason' })).toEqual([]);
  });

  it('crowns the play-off’s winner', () => {
    expect(tied().score('BA', 3, 1, PLAY_OFF).at(-1)).toMatchObject({ type: 'SeasonEnded', champion: 'B' });
  });

  it('goes to the rest of the chain if both sides forfeit the play-off', () => {
    const season = tied();
    season.score('AB', 0, 0, PLAY_OFF);
    expect(season.table[0]?.lead?.step).toBe('lots');
    expect(season.state.ending?.champion).toBe(
      season.state.stages[0]?.lots?.order.find((team) => 'AB'.includes(team)),
    );
  });

  it('is a round robin for three teams, a round at a time', () => {
    const season = new RunningSeason({ teams: 'ABCD' }).start().playRounds('AD', 'BD', 'CD');
    expect(pairs(season)).toEqual(['BC counts', 'AB counts', 'CA counts']);
    expect(season.open).toHaveLength(1);
  });

  it('bars a player who joined after the last round opened', () => {
    const season = tied();
    season.context.rosters = { ...season.context.rosters, A: ['latecomer', 'A1'] };
    expect(briefFor(season.state, season.open[0]!.number, season.context.rosters)?.squads.home).toEqual([
      { player: 'latecomer', bar: 'joined-late' },
      { player: 'A1', bar: null },
    ]);
  });

  it('admits a latecomer who was fielded for that team in an ordinary round', () => {
    const season = new RunningSeason({ teams: 'AB', members: 0 }).start();
    season.append([
      { type: 'PlayersBooked', division: 1, round: 1, team: 'A', players: ['fielded'] },
      { type: 'PlayersBooked', division: 1, round: 1, team: 'B', players: ['rival'] },
    ]);
    season.playRounds();
    const rosters = { A: ['fielded', 'rival', 'reserve'] };
    expect(briefFor(season.state, season.open[0]!.number, rosters)?.squads.home).toEqual([
      { player: 'fielded', bar: null },
      { player: 'rival', bar: 'joined-late' },
      { player: 'reserve', bar: 'joined-late' },
    ]);
  });
});

describe('a revised result', () => {
  it('that removes the tie calls off the play-off, and one that makes it again brings a new one', () => {
    const season = tied();
    expect(types(season.score('AB', 3, 1))).toEqual([
      'ResultRecorded',
      'PlayOffCancelled',
      'FixtureCalledOff',
      'LotsDrawn',
      'DivisionEnded',
      'SeasonEnded',
    ]);
    expect(types(season.score('AB', 2, 2))).toEqual(
      expect.arrayContaining(['PlayOffCalled', 'SeasonReopened']),
    );
    expect(pairs(season)).toEqual(['AB called-off', 'AB counts']);
  });

  it('leaves a finished play-off on record, where it no longer counts', () => {
    const season = tied();
    season.score('BA', 3, 1, PLAY_OFF);
    season.score('AB', 3, 1);
    expect(pairs(season)).toEqual(['AB set-aside']);
    expect(season.state.ending?.champion).toBe('A');
  });

  it('that changes who is tied keeps the results among those still tied, and adds the missing fixtures', () => {
    const season = new RunningSeason({ teams: 'ABCD' }).start().playRounds('AD', 'BD');
    season.score('BA', 3, 1, PLAY_OFF);
    season.score('CD', 3, 1);
    expect(pairs(season)).toEqual(['AB counts', 'BC counts', 'CA counts']);
    expect(season.state).toMatchObject({
      stages: [{ playOffs: [{ teams: ['A', 'B', 'C'] }] }],
      ending: null,
    });
  });
});
