import { laidDiceOf, placementsOf, SCRABBLE_VALUES, STANDARD_DICE, wxyzaerds } from '.';
import { added, after, cobraRerolled, context, game, lettersRerolled, played } from './testing/table';
import { rerollCobra, rerollLetters, roll, rolled, started, submit } from './testing/table';

const given = game();
const across = (...dice) => dice.map((die, column) => ({ die, row: 0, column, letter: null }));
const scored = (points) => ({ type: 'HandSubmitted', points });
const dieAdded = { type: 'DieAdded' };

describe('beginning', () => {
  it('rolls the Cobra round the table until Providence, and tallies none of it', () => {
    const rolls = ['truth', 'growth', 'truth', 'element', 'providence'];
    const queue = [...rolls];
    const begin = game({}, [0, 1, 2])().when(
      { type: 'Begin' },
      { ...context, chance: { pick: () => queue.shift() } },
    );
    begin.thenEvents({ type: 'ProvidenceRolled', rolls, starter: 1 });
    begin.thenState((state) => {
      expect(wxyzaerds.turn(state)).toEqual({ kind: 'play', name: 'hand-1/seat-1', seats: [1] });
      expect(state.players.flatMap(({ tally }) => Object.values(tally))).toEqual(Array(18).fill(0));
    });
  });

  it('refuses a move before it', () => given().when(roll()).thenRefused('not-begun'));
  it('happens once', () => given(started()).when({ type: 'Begin' }).thenRefused('already-begun'));
});

describe('rolling', () => {
  it('rolls every die of the chosen pool, each from its own faces', () => {
    const startingPool = [0, 9, 1, 10, 2, 11, 3, 12, 17];
    game({ startingPool })(started())
      .when(roll())
      .thenState(({ hand }) => {
        expect(hand.roll.dice.map(({ die }) => die)).toEqual(startingPool);
        for (const { die, face } of hand.roll.dice) expect(STANDARD_DICE.dice[die % 9].faces).toContain(face);
      });
  });

  it('refuses a roll out of turn', () => given(started(1)).when(roll(0)).thenRefused('not-your-turn'));
  it('refuses the Moderator', () => given(started()).when(roll('moderator')).thenRefused('not-your-turn'));
  it('refuses a second roll', () => given(started(), rolled()).when(roll()).thenRefused('already-rolled'));
  it('refuses a layout before the roll', () => given(started()).when(submit('')).thenRefused('not-rolled'));
});

describe('re-rolling', () => {
  it('re-rolls the Cobra', () =>
    given(started(), rolled()).when(rerollCobra()).thenEvents({ type: 'CobraRerolled' }));

  it('refuses the Cobra a second time', () =>
    given(started(), rolled(), cobraRerolled('growth'))
      .when(rerollCobra())
      .thenRefused('cobra-already-rerolled'));

  it('refuses the Cobra once letters have been re-rolled', () =>
    given(started(), rolled(), lettersRerolled([7], 'K'))
      .when(rerollCobra())
      .thenRefused('cobra-too-late'));

  it('re-rolls letters once', () =>
    given(started(), rolled(), lettersRerolled([7], 'K'))
      .when(rerollLetters(0))
      .thenRefused('letters-already-rerolled'));

  it('changes only the dice re-rolled', () => {
    const { dice } = given(started(), rolled(), lettersRerolled([1, 7], 'XK')).state.hand.roll;
    expect(dice.map(({ face, value }) => face + value).join(' ')).toBe('W4 X7 N1 D2 O1 G2 S1 K4 T1');
  });

  it.each(Object.entries({ providence: 7, formula: 6, growth: 5, dimension: 4, element: 3, truth: 2 }))(
    'lets a re-rolled %s allow %i letter dice',
    (cobra, allowance) => {
      const hand = given(started(), rolled(), cobraRerolled(cobra));
      const dice = [...Array(allowance).keys()];
      hand.when(rerollLetters(...dice)).thenEvents({ type: 'LettersRerolled', dice });
      hand.when(rerollLetters(...dice, 8)).thenRefused('over-allowance', `re-roll ${allowance} dice`);
    },
  );

  it.each([
    [[], 'no-dice-chosen'],
    [[9], 'die-not-rolled'],
    [[0.5], 'die-not-rolled'],
    [[3, 3], 'die-repeated'],
  ])('refuses the dice %j', (dice, code) =>
    given(started(), rolled())
      .when(rerollLetters(...dice))
      .thenRefused(code),
  );

  it('takes exactly the allowance, or none, under that option', () => {
    const hand = game({ letterReroll: 'exactly' })(started(), rolled());
    hand.when(rerollLetters(0)).thenRefused('under-allowance');
    hand.when(rerollLetters(0, 1)).thenEvents({ type: 'LettersRerolled' });
    hand.when(submit('DOG')).thenEvents(scored(8));
  });
});

describe('submitting', () => {
  it('puts the score and the final Cobra face on the sheet, and passes the turn', () =>
    given(started(), rolled(), cobraRerolled('growth'))
      .when(submit('DOG'))
      .thenState((state) => {
        expect(state.sheet).toMatchObject([
          { seat: 0, number: 1, layout: 'DOG', dice: [3, 4, 5], points: 8 },
        ]);
        expect(state.players[0]).toMatchObject({ points: 8, tally: { growth: 1, truth: 0 } });
        expect(state.hand).toMatchObject({ seat: 1, number: 1, roll: null });
      }));

  it('scores an empty layout 0', () => given(started(), rolled()).when(submit([])).thenEvents(scored(0)));

  it('gives 13 for the word of the final face only', () => {
    given(started(), rolled('TRUTHAAAA', 'growth'), cobraRerolled('truth'))
      .when(submit('TRUTH'))
      .thenEvents(scored(25));
    given(started(), rolled('TRUTHAAAA'), cobraRerolled('growth'))
      .when(submit('TRUTH'))
      .thenEvents(scored(12));
  });

  it('records placed dice from the top left, and gives them back', () => {
    const down = [
      { die: 3, row: 0, column: 0, letter: null },
      { die: 4, row: 1, column: 0, letter: 'O' },
      { die: 5, row: 2, column: 0, letter: null },
    ];
    const sent = down.map((placed) => ({ ...placed, row: placed.row + 20, column: 7 })).reverse();
    given(started(), rolled('WAND?GSET'))
      .when(submit(sent))
      .thenState(({ sheet: [entry] }) => {
        expect(entry).toMatchObject({ layout: 'D/o/G', points: 5 });
        expect(placementsOf(entry)).toEqual(down);
        expect(laidDiceOf(entry).map(({ colour }) => colour)).toEqual(['green', 'orange', 'yellow']);
      });
  });

  it.each([
    [across(3, 4, 12), 'die-not-rolled', 'Die 12'],
    [across(3, 4, 3), 'die-repeated', 'green D'],
    [[...across(3), ...across(4)], 'square-taken', 'row 1, column 1'],
    [[{ die: 3, row: 1e15, column: 0, letter: null }], 'off-the-grid', '0 to 49'],
    [[{ die: 3, row: 0, column: -1, letter: null }], 'off-the-grid', '0 to 49'],
    [[{ die: 3, row: 0.5, column: 0, letter: null }], 'off-the-grid', '0 to 49'],
    [[{ die: 3, row: 0, column: 0, letter: 'Q' }], 'not-the-wild', 'green D'],
    [across(8), 'wild-needs-letter', 'one letter'],
    [[{ die: 8, row: 0, column: 0, letter: 'QU' }], 'wild-needs-letter', 'one letter'],
    ['CAT', 'die-not-rolled', 'did not roll the C'],
    ['DOG.GOD', 'die-not-rolled', 'G more often'],
    ['cAt', 'die-not-rolled', 'wild more often'],
    ['DGO', 'unknown-word', 'DGO'],
  ])('refuses %j', (layout, code, words) =>
    given(started(), rolled('WANDOGSE?')).when(submit(layout)).thenRefused(code, words),
  );

  it('takes two-letter words only under that option, and two-dice AlphaBetas never', () => {
    given(started(), rolled()).when(submit('AT')).thenRefused('run-too-short');
    const hand = game({ shortestWord: 2 })(started(), rolled());
    hand.when(submit('AT')).thenEvents(scored(4));
    hand.when(submit('ST')).thenRefused('unknown-word');
  });
});

describe('the Key', () => {
  it('goes by colour, whichever set a die is from', () =>
    game({ startingPool: [9, 1, 11, 3, 13, 5, 15, 7, 17] })(started(), rolled('WXYZAERDS'))
      .when(submit('WXYZAERDS'))
      .thenEvents(scored(113), dieAdded));

  it('is lost with one die of another colour', () =>
    given(started(), added(11), rolled('WXYZAERDSA'))
      .when(submit(across(0, 1, 2, 3, 11, 5, 6, 7, 8)))
      .thenEvents(scored(87), dieAdded));

  it('gets the right dice from a text, though an earlier word wants the same letter', () =>
    given(started(), added(11, 10, 9), rolled('WXYZAERDSACT'))
      .when(submit('CAT//WXYZAERDS'))
      .thenEvents({ ...scored(120), dice: [10, 11, 9, 0, 1, 2, 3, 4, 5, 6, 7, 8] }, dieAdded));
});

describe('the pool', () => {
  const twoWizardWords = [started(), rolled('HEXIMPAAA')];

  it('gains a new die for each Wizard Word, which the next player rolls', () =>
    given(after(given, twoWizardWords, submit('HEX.IMP')))
      .when(roll(1))
      .thenState(({ hand }) => expect(new Set(hand.roll.dice.map(({ die }) => die)).size).toBe(11)));

  it('stops at eighteen', () =>
    given(started(), added(9, 10, 11, 12, 13, 15, 16, 17), rolled('HEXIMPAAAAAAAAAAA'))
      .when(submit('HEX.IMP'))
      .thenEvents({ type: 'HandSubmitted' }, { type: 'DieAdded', die: 14 }));

  it('never grows under that option', () =>
    game({ poolGrows: false })(twoWizardWords).when(submit('HEX.IMP')).thenEvents({ type: 'HandSubmitted' }));

  it('lets a word be used again', () =>
    given(after(given, [started(), rolled()], submit('DOG')), played(0), rolled())
      .when(submit('DOG'))
      .thenEvents(scored(8)));
});

describe('letter values', () => {
  it.each([
    ['Scrabble', { letterValues: 'scrabble' }, 8],
    ['the club’s table', { letterValues: { ...SCRABBLE_VALUES, C: 20 } }, 25],
    ['the club’s dice', { diceSet: { ...STANDARD_DICE, values: { ...STANDARD_DICE.values, T: 9 } } }, 15],
  ])('can come from %s', (_, options, points) =>
    game(options)(started(), rolled('CATAAAAAA')).when(submit('CAT')).thenEvents(scored(points)),
  );

  it('can come from two dice rolled with the hand', () => {
    const valueDice = { vowels: expect.any(Number), consonants: expect.any(Number) };
    game({ letterValues: 'two-dice' })(started()).when(roll()).thenEvents({ valueDice });
  });

  it('keeps those two dice through a re-roll, with Y a consonant and the wild −2', () => {
    const first = rolled('AY?BBBBBB', 'truth', { vowels: 6, consonants: 3 });
    const { state } = game({ letterValues: 'two-dice' })(started(), first, lettersRerolled([3], 'U'));
    expect(state.hand.roll.dice.map(({ value }) => value)).toEqual([6, 3, -2, 6, 3, 3, 3, 3, 3]);
  });
});
