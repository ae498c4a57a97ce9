import { lastCall } from '../fixture/fixture';
import { bookingsIn } from '../season/bookings';
import { gameResult } from '../testing/game-result';
import { rankingOf } from '../testing/playing-on';
import { groups, stages } from '../testing/settings';
import { WholeSeason } from '../testing/whole-season';
import { boardsToEnter } from './results-by-hand';

const CLOSE = { type: 'CloseLineUps' };
const START = { type: 'NoteBoardStart', board: 1 };

/** The first fixture, A against D on two boards, after these commands. */
function after(commands: object[], { members = 4, ...settings } = {}) {
  const season = new WholeSeason({
    teams: 'ABCD',
    members,
    settings: { ...groups({ boards: 2 }), ...settings },
  }).start();
  const send = (command) => season.tell(1, { reason: 'reason', ...command });
  for (const command of commands) expect(send(command)).toMatchObject({ ok: true });
  return {
    season,
    send,
    fixture: season.fixtures.get(1)!,
    refusal: (command) => send(command).refusal?.code,
  };
}

const byHand = (...results) => ({ type: 'EnterResults', results });
const won = (board: number, home = 30, away = 10) => ({
  board,
  verdict: home > away ? 'home' : 'away',
  gamePoints: { home, away },
});

describe('totals entered by hand', () => {
  const totals = (home: number, away: number) => ({
    type: 'EnterResults',
    totals: {
      verdict: 'home',
      byPlayOffBoard: false,
      boardPoints: { home, away },
      gamePoints: { home: 0, away: 0 },
    },
  });

  it('clear boards that were only waiting, and can be entered again', () => {
    const { season, fixture } = after([CLOSE, totals(2, 0), totals(1.5, 0.5), { type: 'AdvanceFixture' }]);
    expect(fixture).toMatchObject({ boards: [], revision: 2 });
    expect(season.table[0]).toMatchObject({ team: 'A', boardPoints: 1.5 });
  });

  it('can be taken back, to make way for the boards', () => {
    const takeBack = { type: 'EnterResults', totals: null };
    const { season, fixture } = after([totals(2, 0), takeBack, byHand(won(1), won(2))]);
    expect(fixture.boards).toHaveLength(2);
    expect(season.table[0]).toMatchObject({ team: 'A', played: 1, spread: 40 });
    expect(after([byHand(won(1), won(2))]).refusal(takeBack)).toBe('no-totals');
  });

  it('must fit the boards, and replace no play', () => {
    expect(after([]).refusal(totals(3, 0))).toBe('bad-score');
    expect(after([]).refusal(totals(0, 2))).toBe('scores-disagree');
    expect(after([CLOSE, START]).refusal(totals(2, 0))).toBe('boards-played');
    expect(after([byHand(won(1), won(2))]).refusal(totals(2, 0))).toBe('boards-played');
  });
});

describe('results entered by hand', () => {
  it('need neither line-ups nor rosters, make no game, and count for spread', () => {
    const { season, fixture } = after([byHand(won(1), won(2, 15, 12))], { members: 0 });
    expect(fixture.gamesMade).toEqual([]);
    expect(season.table[0]).toMatchObject({ team: 'A', matchPoints: 2, spread: 23 });
    expect(season.state.playBegan).toBe(true);
  });

  it('are waited for past the line-up deadline, where nobody has joined either team', () => {
    const { season, send } = after([], { members: 0 });
    season.passTime(lastCall(season.fixtures.get(1)!).deadline);
    expect(season.open.map(({ number }) => number)).toEqual([1, 2]);
    expect(send(byHand(won(1), won(2)))).toMatchObject({ ok: true });
  });

  it('replace the forfeit of an empty seat, once', () => {
    const { season, fixture, send, refusal } = after([CLOSE, byHand(won(1))], { members: 1 });
    expect(fixture.result).toMatchObject({ verdict: 'home', boardPoints: { home: 1, away: 0 } });
    expect(boardsToEnter(fixture)).toEqual([2]);
    send(byHand(won(2, 5, 9)));
    expect(season.between('AD').result).toMatchObject({
      verdict: 'draw',
      gamePoints: { home: 35, away: 19 },
    });
    expect(refusal(byHand(won(2)))).toBe('board-decided');
  });

  it('replace no forfeit that was declared or ruled', () => {
    const declared = after([{ type: 'ForfeitFixture', absent: ['home'] }], { members: 0 });
    expect(boardsToEnter(declared.fixture)).toEqual([]);
    const order = { kind: 'set-result', verdict: 'away', gamePoints: null };
    const ruled = after([CLOSE, { type: 'RuleOnBoard', board: 2, ruling: 'ruling', order }], { members: 0 });
    expect(boardsToEnter(ruled.fixture)).toEqual([1]);
  });

  it('leave the other boards to be played on the site, once line-ups have closed', () => {
    expect(after([]).refusal(byHand(won(2)))).toBe('line-ups-open');
    expect(after([CLOSE, byHand(won(2))]).fixture.boards).toMatchObject([
      { game: '1-1-1', result: null },
      { game: null, players: { home: ['A2'], away: ['D2'] } },
    ]);
  });

  it('stop a game, and are not undone when that game reports itself void', () => {
    const { fixture } = after([CLOSE, START, byHand(won(1)), { type: 'ReplayBoard', board: 1 }]);
    expect(fixture.boards[0]).toMatchObject({ game: null, result: { verdict: 'home' } });
  });

  it('go on to a play-off board where the fixture cannot be drawn', () => {
    const { fixture } = after([byHand(won(1), won(2, 1, 2)), byHand(won(3, 1, 2))], { drawsAllowed: false });
    expect(fixture.result).toMatchObject({ verdict: 'away', byPlayOffBoard: true });
  });

  it.each([
    ['no-results', []],
    ['board-repeated', [won(2), won(2)]],
    ['board-decided', [won(1)]],
    ['no-such-board', [won(3)]],
    ['scores-disagree', [{ ...won(2), verdict: 'away' }]],
    ['bad-score', [won(2, 1e6)]],
  ])('are refused as %s', (code, results) => {
    expect(after([CLOSE, byHand(won(1))]).refusal(byHand(...results))).toBe(code);
  });
});

describe('a forfeit of a whole fixture', () => {
  it('wins every board, and adds no spread', () => {
    const { season } = after([{ type: 'ForfeitFixture', absent: ['home'] }]);
    expect(season.table[0]).toMatchObject({ team: 'D', matchPoints: 2, boardPoints: 2, spread: 0 });
  });

  it('leaves a finished board as it is', () => {
    const finished = { type: 'RecordGame', board: 1, result: gameResult(5, 1) };
    const { fixture } = after([CLOSE, START, finished, { type: 'ForfeitFixture', absent: ['home'] }]);
    expect(fixture.result?.boardPoints).toEqual({ home: 1, away: 1 });
  });

  it('by both finalists ends the event, with both in the final ranking', () => {
    const { season } = after([byHand(won(1), won(2))], stages({ format: 'knockout' }));
    season.score('BC', 2, 0);
    season.tell(3, { type: 'ForfeitFixture', absent: ['home', 'away'], reason: 'reason' });
    expect(season.state.ending).toEqual({ champion: null, reason: 'final-forfeited' });
    expect(rankingOf(season)).toBe('1A 1B 3C 3D');
  });
});

describe('a substitute', () => {
  const change = { type: 'SubstitutePlayer', board: 1, side: 'home', off: 'A1', on: 'A3' };

  it('takes the seat in a new game, and is booked for the round', () => {
    const { season, fixture } = after([CLOSE, change]);
    expect(fixture.boards[0]).toMatchObject({ players: { home: ['A3'] }, games: ['1-1-2'] });
    expect(fixture.calls[0].closed?.home).toEqual([['A3'], ['A2']]);
    expect(bookingsIn(season.state.rounds[0]).get('A3')).toBe('A');
  });

  it.each([
    ['line-ups-open', [], {}],
    ['board-started', [CLOSE, START], {}],
    ['named-twice', [CLOSE], { on: 'A2' }],
    ['not-on-roster', [CLOSE], { on: 'D3' }],
    ['not-seated', [CLOSE], { off: 'A2' }],
    ['not-seated', [CLOSE], { off: null }],
  ])('is refused as %s', (code, before, wrong) => {
    expect(after(before).refusal({ ...change, ...wrong })).toBe(code);
  });

  it('can come on once a game is abandoned', () => {
    const { fixture } = after([CLOSE, START, { type: 'AbandonGame', board: 1 }, change]);
    expect(fixture.boards[0]).toMatchObject({ game: '1-1-3', started: false, result: null });
    expect(fixture.mishaps).toMatchObject([
      { type: 'GameAbandoned', game: '1-1-1' },
      { type: 'PlayerSubstituted' },
    ]);
  });
});

it('abandons only a game that is under way', () => {
  expect(after([CLOSE]).refusal({ type: 'AbandonGame', board: 1 })).toBe('board-not-started');
});
