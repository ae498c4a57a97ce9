import fc from 'fast-check';
import { annalsOf, board, entry, membersFromTheStart, played } from '../testing/played';
import { Annals, EVERYWHERE } from './annals';
import { playerRivalries } from './head-to-head';
import { Standings } from './standings';

const ALL = { kind: 'everywhere', id: EVERYWHERE };
const club = (id, players = []) => ({ kind: 'club', id, members: membersFromTheStart(players) });
const BOARD_POINTS = { home: [3, 1], away: [1, 3], draw: [2, 2], 'double-forfeit': [0, 0] };

function season(id, results, more = {}) {
  const fixtures = results.map(([home, away, verdict, playOff = false], position) => ({
    id: `${id}-${position}`,
    position,
    entries: { home: entry(home), away: entry(away) },
    verdict,
    playOff,
    boardPoints: { home: BOARD_POINTS[verdict][0], away: BOARD_POINTS[verdict][1] },
  }));
  const matchPoints = { win: 2, draw: 1, loss: 0 };
  return { id, league: 'league', matchPoints, fixtures, entered: [], penalties: [], honours: [], ...more };
}

const feat = (player, value, more = {}) => ({
  player,
  kind: 'hand',
  value,
  words: null,
  part: null,
  houseRules: false,
  ...more,
});
const lines = (rows, figure) => rows.map((row) => `${row.rank} ${row.id} ${row[figure]}`);

describe('the tables of clubs and teams', () => {
  const results = [
    ['a1', 'a2', 'home'],
    ['a1', 'c1', 'home'],
    ['a2', 'c1', 'home'],
    ['a1', 'b1', 'away'],
    ['b1', 'c1', 'draw'],
    ['c1', 'b1', 'home', true],
  ];
  const of = (scope, ...seasons) => new Standings(annalsOf([], seasons), scope);
  const SPRING = { kind: 'season', id: 'spring' };

  it('ranks clubs by match points a fixture, play-offs apart, so that size is no advantage', () => {
    const clubs = of(SPRING, season('spring', results), season('autumn', [['c1', 'b1', 'home']])).clubs();
    expect(clubs).toMatchObject([
      { id: 'B', teams: 1, matchPoints: 3, matchPointsAFixture: 1.5 },
      { id: 'A', teams: 2, matchPoints: 6, matchPointsAFixture: 1.2, tally: { played: 5, won: 3, lost: 2 } },
      { id: 'C', teams: 1, matchPoints: 1 },
    ]);
  });

  it('uses a season’s own points and penalties there, and 2, 1 and 0 across seasons', () => {
    const spring = season('spring', results, {
      matchPoints: { win: 3, draw: 1, loss: 0 },
      penalties: [{ team: 'a1', matchPoints: 4 }],
    });
    expect(lines(of(SPRING, spring).teams(), 'matchPoints')).toEqual([
      '1 b1 4',
      '2 a2 3',
      '3 a1 2',
      '4 c1 1',
    ]);
    expect(lines(of(ALL, spring).teams(), 'matchPoints')).toEqual(['1 a1 4', '2 b1 3', '3 a2 2', '4 c1 1']);
    expect(lines(of(club('A'), spring).teams(), 'matchPoints')).toEqual(['1 a1 4', '2 a2 2']);
  });

  it('gives nothing for a double forfeit, even where a loss scores', () => {
    const spring = season('spring', [['a1', 'b1', 'double-forfeit']], {
      matchPoints: { win: 3, draw: 2, loss: 1 },
    });
    expect(lines(of(SPRING, spring).clubs(), 'matchPoints')).toEqual(['1 A 0', '1 B 0']);
  });

  it('keeps head-to-head records, with play-offs, and without a club’s own derbies', () => {
    const against = (scope) =>
      of(scope, season('spring', results))
        .rivalries()
        .map(({ opponent, encounters }) => [opponent, ...encounters.map(({ outcome }) => outcome)].join(' '));
    expect(against(club('A'))).toEqual(['C won won', 'B lost']);
    expect(against({ kind: 'team', id: 'b1' })).toEqual(['c1 lost drawn', 'a1 won']);
  });
});

describe('players’ standings', () => {
  it('counts only first place as a win, but head to head whoever finished ahead', () => {
    const annals = annalsOf([
      played(1, 'ann > bo > cy'),
      played(2, 'bo = cy > ann'),
      played(3, 'bo+ann > cy'),
    ]);
    expect(lines(new Standings(annals, ALL).players(), 'points')).toEqual([
      '1 ann 2',
      '2 bo 1.5',
      '3 cy 0.5',
    ]);
    expect(playerRivalries(annals.appearances('bo'))).toMatchObject([
      { opponent: 'cy', tally: { played: 3, won: 2, drawn: 1 } },
      { opponent: 'ann', tally: { played: 2, won: 1, lost: 1 } },
    ]);
  });

  it('lists each player’s best once, first come first, and adds up totals', () => {
    const standings = new Standings(
      annalsOf([
        played(1, 'bo > ann', { feats: [feat('bo', 50), feat('ann', 20)] }),
        played(2, 'ann > bo', { feats: [feat('ann', 50), feat('bo', 50)] }),
      ]),
      ALL,
    );
    const marks = (measure) =>
      standings
        .record('dice/hand', measure, 5)
        .map(({ rank, id, value, game }) => [rank, id, value, game.id]);
    expect(marks('best')).toEqual([
      [1, 'bo', 50, 'game-1'],
      [1, 'ann', 50, 'game-2'],
    ]);
    expect(marks('total')).toEqual([
      [1, 'bo', 100, 'game-2'],
      [2, 'ann', 70, 'game-2'],
    ]);
  });

  it('keeps feats under house rules to the league and the clubs whose boards had them', () => {
    const annals = annalsOf([
      played(1, 'ann > bo', { feats: [feat('ann', 900, { houseRules: true }), feat('bo', 30)] }),
      board(2, 'ann > cy', ['a1', 'c1'], { feats: [feat('ann', 80, { houseRules: true })] }),
    ]);
    const best = (scope) => lines(new Standings(annals, scope).record('dice/hand', 'best', 5), 'value');
    expect(best(ALL)).toEqual(['1 bo 30']);
    expect(best({ kind: 'league', id: 'league' })).toEqual(['1 ann 80']);
    expect(best(club('A', ['ann', 'bo']))).toEqual(['1 ann 80', '2 bo 30']);
  });

  it('leaves a player’s games and honours with the team that they played for', () => {
    const title = { ...entry('a1'), kind: 'champion', season: 'spring', division: null, position: 5 };
    const annals = annalsOf(
      [board(1, 'ann > bo', ['a1', 'b1']), board(9, 'ann > cy', ['b1', 'a1'], { season: 'autumn' })],
      [season('spring', [], { honours: [title] })],
    );
    expect(['ann', 'bo', 'cy'].map((player) => annals.honoursOf(player))).toEqual([[title], [], []]);
    expect(Object.fromEntries(new Standings(annals, ALL).titles())).toEqual({ A: 1, a1: 1, ann: 1 });
    expect(lines(new Standings(annals, club('A')).players(), 'points')).toEqual(['1 ann 1', '2 cy 0']);
    expect(['A', 'B'].map((id) => new Standings(annals, club(id)).honours())).toEqual([[title], []]);
  });
});

describe('rulings', () => {
  const PLAYERS = ['ann', 'bo', 'cy', 'di', 'ed'];
  const SCOPES = [
    ALL,
    { kind: 'league', id: 'league' },
    { kind: 'team', id: 'a1' },
    club('A', PLAYERS.slice(1)),
  ];
  const change = fc.record({
    position: fc.integer({ min: 1, max: 12 }),
    players: fc.shuffledSubarray(PLAYERS, { minLength: 2, maxLength: 3 }),
    kind: fc.constantFrom('friendly', 'friendly', 'board', 'void'),
    sign: fc.constantFrom(' > ', ' = '),
    value: fc.integer({ min: 1, max: 4 }),
    look: fc.boolean(),
  });

  function gameAfter({ position, players, kind, sign, value }) {
    const more = { at: position * 4e8, feats: [feat(players[0], value)] };
    if (kind === 'board') return board(position, players.slice(0, 2).join(sign), ['a1', 'b1'], more);
    return kind === 'void' ? null : played(position, players.join(sign), more);
  }

  const everything = (annals) =>
    SCOPES.map((scope) => new Standings(annals, scope)).map((standings) => [
      standings
        .ratings('dice')
        .map(({ id, rank, steps }) => [id, rank, steps.map(({ game, ...rating }) => [game.id, rating])]),
      PLAYERS.map((player) => annals.ratings('dice').placeOf(player)?.rank),
      standings.players().map(({ id, rank, tally }) => [id, rank, tally]),
      standings.ladder().map(({ id, tally, climbed }) => [id, tally, climbed]),
      ['best', 'total'].flatMap((measure) =>
        standings.record('dice/hand', measure, 3).map(({ id, value, game }) => [id, value, game.id]),
      ),
    ]);

  it('correct and take away results that were entered by hand', () => {
    const annals = new Annals();
    const leaderWith = (...finishes) => {
      annals.setSeason(
        season('spring', [], { entered: finishes.map((finish) => board(1, finish, ['a1', 'b1'])) }),
      );
      return new Standings(annals, ALL).ratings('dice')[0]?.id;
    };
    expect([leaderWith('ann > bo'), leaderWith('bo > ann'), leaderWith()]).toEqual(['ann', 'bo', undefined]);
  });

  it('leave everything exactly as if the results had always been so', () => {
    fc.assert(
      fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
        const annals = new Annals();
        const final = new Map();
        for (const next of changes) {
          annals.setGame(`game-${next.position}`, gameAfter(next));
          final.set(next.position, gameAfter(next));
          if (next.look) everything(annals);
        }
        const inOrder = [...final.values()]
          .filter(Boolean)
          .sort((one, other) => one.position - other.position);
        expect(everything(annals)).toEqual(everything(annalsOf(inOrder)));
      }),
      { seed: 5, numRuns: 100 },
    );
  });
});
