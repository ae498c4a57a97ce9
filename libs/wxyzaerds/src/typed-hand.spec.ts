import { partSpans, unconfirmedSides } from '@spellkeeper/game';
import { STANDARD_DICE } from './dice';
import { answer, atTable, game, resign, roll, started, typeHand } from './testing/table';

const UNDO = { type: 'Undo' };
const HAND_IN = { type: 'HandIn' };
const starter = (seat) => ({ type: 'Move', by: seat, move: { type: 'NameStarter', seat } });
const pass = (by) => typeHand('', {}, by);

describe('a hand at a real table', () => {
  it('is the usual events, marked as typed in and with who typed them', () => {
    const table = atTable();
    expect(table.play(typeHand('WAND/...O/...G'))).toEqual([
      'EntryMade',
      'DiceRolled',
      'HandSubmitted',
      'DieAdded',
      'TurnBegan',
    ]);
    expect(table.events.slice(-5, -3)).toMatchObject([
      { scorer: 'player-0' },
      { faces: 'WANDOG', typed: { whole: false } },
    ]);
    expect(table.summary).toMatchObject({ scores: [34, 0], clock: null, turn: { deadline: null } });
  });

  it('takes faces that our dice lack, at the values of the club’s set', () => {
    const table = atTable({ diceSet: { ...STANDARD_DICE, values: { ...STANDARD_DICE.values, C: 9 } } });
    table.play(typeHand('CAT', { faces: 'CATQQQQQQ' }));
    expect(table.view.sheet[0]).toMatchObject({ points: 14, roll: { typed: { whole: true } } });
  });

  it.each([
    ['WXYZAERDS', true, 113],
    ['WXYZAERDS', false, 87],
    ['WXYZAERD', true, 58],
  ])('scores %s, with the Key %s, as %d', (word, key, points) => {
    const table = atTable();
    table.play(typeHand(word, { key }));
    expect(table.view.sheet[0].points).toBe(points);
  });

  it.each([
    [{}, typeHand('CAT/.../DOG/.../WAND'), 'too-many-dice'],
    [{}, typeHand('CAT', { faces: 'CAT' }), 'bad-roll'],
    [{}, typeHand('CAT', { faces: 'CAT123456' }), 'bad-roll'],
    [{}, typeHand('CAT', { faces: 'WANDOGSET' }), 'die-not-rolled'],
    [{}, typeHand('TAC'), 'unknown-word'],
    [{}, typeHand('CAT', {}, 1), 'not-your-turn'],
    [{}, typeHand('CAT', {}, 7), 'no-such-seat'],
    [{}, roll(), 'dice-are-real'],
    [{ rollsRequired: true }, typeHand('CAT'), 'roll-required'],
    [{ letterValues: 'two-dice' }, typeHand('CAT'), 'value-dice-needed'],
  ])('with %j is refused %#', (terms, entry, code) => {
    expect(atTable(terms).play(entry)).toBe(code);
  });

  it('is no move in a game whose dice the server throws', () =>
    game()(started()).when(typeHand('CAT')).thenRefused('not-typed'));

  it('follows whoever rolled Providence, until a hand is on the sheet', () => {
    const table = atTable();
    table.play(starter(1));
    table.play(pass(1));
    expect(table.view.hand).toMatchObject({ seat: 0, number: 1 });
    expect(table.play(starter(0))).toBe('already-begun');
  });

  it('can claim a word, and after a failed claim keeps its Cobra and the claimed dice for a ruling', () => {
    const table = atTable();
    table.play(typeHand('ZOG', { claim: { word: 'ZOG', as: 'word' } }));
    table.play(answer(1, false));
    table.play(typeHand('DOG', { cobra: 'growth' }));
    expect(table.view.sheet[0]).toMatchObject({ points: 8, roll: { cobra: 'truth' } });
    table.rule({ kind: 'declare-word', part: 'hand-1-seat-0', word: 'ZOG', as: 'valid' });
    expect(table.view.sheet[0]).toMatchObject({ layout: 'ZOG', points: 12 });
  });

  it('calls a play-off at once, with no job to wait for', () => {
    const table = atTable({ hands: 1 });
    table.play(pass(0));
    expect(table.play(pass(1))).toContain('PlayOffCalled');
    expect(table.summary.turn).toMatchObject({ kind: 'play', seats: [0] });
  });
});

describe('the sheet', () => {
  function playedOut() {
    const table = atTable({ hands: 1 });
    table.play(typeHand('WAND'));
    table.play(typeHand('CAT', {}, 1));
    return table;
  }

  it('goes back an entry at a time, from the last hand to the start, with the pool and the tally', () => {
    const table = playedOut();
    expect(table.summary).toMatchObject({ status: 'playing', turn: { kind: 'sheet' }, seed: null });
    expect(table.play(UNDO)).toEqual(['EntryUndone', 'TurnBegan']);
    expect(table.summary.scores).toEqual([20, 0]);
    table.play(UNDO);
    expect(table.view).toEqual(atTable({ hands: 1 }).view);
    expect(table.play(UNDO)).toBe('nothing-to-undo');
  });

  it('takes back a resignation, but nothing from before a ruling, and no throw of the server’s', () => {
    const table = atTable();
    table.play(typeHand('CAT'));
    table.play(resign(1));
    table.play(UNDO);
    expect(table.view.sidesOut).toEqual([]);
    table.rule({ kind: 'void-part', part: 'hand-1-seat-0' });
    expect(table.play(UNDO)).toBe('nothing-to-undo');
    expect(atTable({ dice: 'drawn' }).play(UNDO)).toBe('dice-were-drawn');
  });

  it('refuses an entry that was meant for before an undo', () => {
    const table = atTable();
    table.play(typeHand('CAT'));
    table.play(UNDO);
    expect(table.send({ type: 'ScoreAtTable', step: 0, entry: typeHand('CAT') })).toBe('stale-entry');
  });

  it('finds a hand that was typed again at its new events alone', () => {
    const table = playedOut();
    [UNDO, UNDO, typeHand('DOG')].forEach(table.play);
    const { length } = table.events;
    expect([...partSpans(table.game.rules, table.events)]).toEqual([
      ['hand-1-seat-0', { first: length - 2, last: length - 1 }],
    ]);
  });

  it('has one writer', () => {
    const sent = [
      { type: 'Resign', seat: 1 },
      { type: 'MakeMove', by: 0, step: 1, move: typeHand('CAT').move },
    ];
    expect(sent.map(atTable().send)).toEqual(['at-table', 'at-table']);
  });

  it('is confirmed only when it is complete, and again after any change', () => {
    const table = playedOut();
    table.play({ type: 'Confirm', side: 1 });
    expect(unconfirmedSides(table.summary)).toEqual([]);
    table.play(UNDO);
    expect(unconfirmedSides(table.summary)).toEqual([1]);
    expect([{ type: 'Confirm', side: 1 }, HAND_IN].map(table.play)).toEqual([
      'sheet-unfinished',
      'sheet-unfinished',
    ]);
  });

  it('ends the game when it is handed in, and can still be confirmed from the other side’s account', () => {
    const table = playedOut();
    expect(table.play(HAND_IN)).toEqual(['SheetConfirmed', 'GameEnded']);
    expect(table.play(UNDO)).toBe('game-over');
    table.send({ type: 'ConfirmSheet', step: 2, side: 1 });
    expect(table.summary.table.confirmations).toEqual([
      { side: 0, own: true },
      { side: 1, own: true },
    ]);
  });

  it('is not waited for once a ruling has voided the game', () => {
    expect(playedOut().rule({ kind: 'void-game' })).toContain('GameEnded');
  });
});
