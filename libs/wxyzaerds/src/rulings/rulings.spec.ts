import { describeDecree, gameOffers, partsOf, partSpans } from '@spellkeeper/game';
import { hosted, playWithRulings } from '@spellkeeper/game/testing';
import fc from 'fast-check';
import { wxyzaerds } from '..';
import { wxyzaerdsEvents, wxyzaerdsOptions } from '../schema';
import * as random from '../testing/random-play';
import { after, answer, claim, counted, game, hands, played, playOffCalled, proceed } from '../testing/table';
import { resign, roll, rolled, started, submit, atTable, typeHand, wordLists } from '../testing/table';

const FIRST = 'hand-1-seat-0';
const SECOND = 'hand-1-seat-1';

function table(history, { sides = [0, 1], ...options } = {}) {
  const setup = { options: wxyzaerdsOptions.parse(options), sides, wordLists };
  return hosted(wxyzaerds, { ...setup, catalogue: wxyzaerdsEvents, history: history.flat() });
}

/** The first hand, rolled as WANDOGSET unless `faces` says otherwise. */
const opening = (commands, faces = undefined, cobra = undefined) =>
  after(game(), [started(), rolled(faces, cobra)], ...commands);
const declare = (word, as, part = FIRST) => ({ kind: 'declare-word', part, word, as });
const adjust = (points, seat = 0, part = `hand-1-seat-${seat}`) => ({
  kind: 'adjust-points',
  part,
  seat,
  points,
});
const voided = (part = FIRST) => ({ kind: 'void-part', part });
const points = ({ view }) => view.sheet[0].formations.map(({ text, points: scored }) => `${text} ${scored}`);
const finished = (...scored) => table([started(), hands(...scored), counted(0, 0)], { hands: 1 });

describe('a ruling on a word', () => {
  const crossed = () => table(opening([submit('WAND/...O/...G')]));

  it.each([
    ['WAND', 'ordinary', ['WAND 14', 'DOG 10']],
    ['DOG', 'wizard', ['WAND 24', 'DOG 17']],
    // The D is no longer doubled.
    ['DOG', 'invalid', ['WAND 20', 'DOG 0']],
    ['wand', 'invalid', ['WAND 0', 'DOG 8']],
  ])('declares %s %s', (word, as, scored) => {
    const ruled = crossed();
    expect(points(ruled)).toEqual(['WAND 24', 'DOG 10']);
    expect(ruled.rule(declare(word, as))).toEqual(['RulingMade', 'HandRescored', 'TurnBegan']);
    expect(points(ruled)).toEqual(scored);
    expect(ruled.view.pool).toHaveLength(10);
  });

  it('gives a word that is valid after all what its list gave it', () => {
    const ruled = crossed();
    ruled.rule(declare('WAND', 'invalid'));
    ruled.rule(declare('WAND', 'valid'));
    expect(ruled.summary.scores).toEqual([34, 0]);
    ruled.reverse(2);
    expect(ruled.summary.scores).toEqual([8, 0]);
  });

  it.each([
    ['valid', ['GOWAN 14']],
    ['wizard', ['GOWAN 23']],
  ])('scores the claimed layout instead, once a word that was turned down is %s', (as, scored) => {
    const ruled = table(opening([claim('GOWAN', 'GOWAN'), answer(1, false), submit('SET')]));
    ruled.rule(declare('GOWAN', as));
    expect(points(ruled)).toEqual(scored);
    ruled.reverse(1);
    expect(points(ruled)).toEqual(['SET 6']);
  });

  it('is refused for a word that is absent, unchanged or in the rules', () => {
    expect(crossed().rule(declare('CAT', 'invalid'))).toBe('word-not-in-hand');
    expect(crossed().rule(declare('WAND', 'wizard'))).toBe('no-change');
    const truth = table(opening([submit('TRUTH/...../SET')], 'TRUTHSETA'));
    expect(truth.rule(declare('TRUTH', 'wizard'))).toBe('rulebook-word');
  });
});

describe('a void hand', () => {
  const fiveEach = [started(), hands(...Array(5).fill([10, 9]).flat()), counted(45, 45)];

  it('loses its points, its tally mark and the bonus that the mark made', () => {
    const ruled = table(fiveEach, { hands: 5 });
    expect(ruled.rule(voided())).toEqual(['RulingMade', 'HandRescored', 'ResultRevised']);
    expect(ruled.summary).toMatchObject({ scores: [40, 90], result: { winners: [1] } });
    expect(wxyzaerds.rulings.scoresAsPlayed(ruled.game.play)).toEqual([95, 90]);
    expect(ruled.rule(adjust(5))).toBe('already-void');
  });

  it('is missed when the tallies come to be counted', () => {
    const ruled = table([started(), hands(0, 0, 0, 0)], { hands: 5, sides: [0] });
    ruled.rule(voided());
    ruled.play(roll());
    expect(ruled.view.players[0].tally.truth).toBe(3);
  });
});

describe('the ending', () => {
  it('is level if a ruling leaves it so, and is never played on', () => {
    const ruled = finished(10, 8);
    ruled.rule(adjust(2, 1));
    expect(ruled.summary).toMatchObject({ status: 'finished', turn: null, result: { winners: [0, 1] } });
    expect(ruled.play(proceed())).toBe('game-over');
  });

  it('needs a play-off if a ruling in mid-game makes the tie', () => {
    const ruled = table([started(), played(10), rolled()], { hands: 1 });
    ruled.rule(adjust(-10));
    ruled.play(submit('', 1));
    expect(ruled.summary.turn.kind).toBe('house');
    expect(ruled.reverse(1)).toEqual(['RulingMade', 'HandRescored', 'GameEnded']);
  });

  it('ignores a play-off that a ruling makes needless, and follows a ruling on one', () => {
    const playedOff = () =>
      table([started(), hands(5, 5), counted(0, 0), playOffCalled(1, [0, 1]), hands(9, 3)], { hands: 1 });
    const [needless, turned] = [playedOff(), playedOff()];
    needless.rule(adjust(1, 1));
    turned.rule(voided('play-off-1-seat-0'));
    expect(needless.summary).toMatchObject({ scores: [5, 6], result: { winners: [1] } });
    expect(turned.summary).toMatchObject({ scores: [5, 5], result: { winners: [1] } });
  });

  it('sets aside lots that were won by a side that a ruling takes out of the tie', () => {
    const lots = { type: 'LotsDrawn', sides: [0, 1], winner: 0 };
    const playOffs = [...Array(10).keys()].flatMap((n) => [playOffCalled(n + 1, [0, 1]), ...hands(1, 1)]);
    const ruled = table([started(), hands(5, 5), counted(0, 0), playOffs, lots], { hands: 1 });
    ruled.rule(adjust(1, 1));
    expect(ruled.summary.result.winners).toEqual([1]);
  });

  it('goes by the scores once a resignation is overturned', () => {
    const ruled = table([started(), hands(10, 3)]);
    ruled.play(resign(0));
    expect(gameOffers(ruled.game)[0]).toEqual({ kind: 'overturn-loss', sides: [0] });
    expect(ruled.rule({ kind: 'overturn-loss', side: 1 })).toBe('no-loss');
    ruled.rule({ kind: 'overturn-loss', side: 0 });
    expect(ruled.summary.result).toMatchObject({ winners: [0], sides: [{ left: false }, { rank: 2 }] });
  });

  it.each([
    [{ kind: 'void-game' }, { voided: true, winners: [] }],
    [
      { kind: 'award-forfeit', side: 0 },
      { voided: false, winners: [1] },
    ],
  ])('comes at once with %j, and the scores stand if that is reversed', (decree, result) => {
    const ruled = table([started(), hands(10, 3), rolled()]);
    expect(ruled.rule(decree)).toEqual(['RulingMade', 'HandsStopped', 'TalliesCounted', 'GameEnded']);
    expect(ruled.summary.result).toMatchObject(result);
    ruled.reverse(1);
    expect(ruled.summary).toMatchObject({ status: 'finished', scores: [10, 3], result: { winners: [0] } });
  });
});

describe('a correction', () => {
  function typed(faces = 'WANDOGSET') {
    const scored = atTable();
    scored.play(typeHand('GOD/.../NET', { faces }));
    return scored;
  }
  const die = (number, face) => ({ kind: 'correct-die', part: FIRST, die: number, face });
  const layout = (text) => ({ kind: 'correct-layout', part: FIRST, layout: text });

  it('of a die strikes out a run that it spoils, and leaves the rest', () => {
    const ruled = typed();
    ruled.rule(die(2, 'I'));
    expect(points(ruled)).toEqual(['GOD 8', 'IET 0']);
  });

  it('of a layout is scored from the roll, and brings no die to the pool', () => {
    const ruled = typed();
    ruled.rule(layout('WAND'));
    expect(points(ruled)).toEqual(['WAND 20']);
    expect(ruled.view.pool).toHaveLength(9);
  });

  it('of a layout says what the dice were, if the roll was not typed in', () => {
    const ruled = typed(null);
    ruled.rule(layout('CAT'));
    ruled.rule(die(0, '?'));
    expect(points(ruled)).toEqual(['CAT 3']);
    expect(ruled.rule(layout('CAT/.../DOG/.../WAND'))).toBe('too-many-dice');
    ruled.reverse(1);
    ruled.reverse(2);
    expect(points(ruled)).toEqual(['GOD 8', 'NET 6']);
  });

  it('must fit the dice and the word lists', () => {
    const refusals = [die(0, '7'), die(0, 'W'), die(12, 'A'), layout('CAT'), layout('WANT')].map(
      typed().rule,
    );
    expect(refusals).toEqual([
      'no-such-face',
      'no-change',
      'die-not-rolled',
      'die-not-rolled',
      'unknown-word',
    ]);
  });

  it('is neither offered nor taken for dice that the server drew', () => {
    const drawn = table(opening([submit('GOD/.../NET')]));
    expect([die(2, 'I'), layout('WAND')].map(drawn.rule)).toEqual(['dice-were-drawn', 'dice-were-drawn']);
    const kinds = partsOf(drawn.game)[0].offers.map(({ kind }) => kind);
    expect(kinds).toEqual(['declare-word', 'declare-word', 'adjust-points', 'void-part']);
  });
});

describe('any ruling', () => {
  it('needs a finished hand, its own player and sensible points', () => {
    const ruled = table([started(), played(10)]);
    const asked = [
      voided(SECOND),
      voided('hand-9'),
      adjust(1, 1, FIRST),
      adjust(0),
      adjust(1.5),
      adjust(10_000),
    ];
    expect(asked.map(ruled.rule)).toEqual([
      'part-unfinished',
      'no-such-part',
      'not-in-part',
      'bad-points',
      'bad-points',
      'bad-points',
    ]);
    expect(ruled.summary.rulings).toEqual([]);
  });

  it('can be reversed once, and comes back if its reversal is reversed', () => {
    const ruled = finished(10, 8);
    ruled.rule(adjust(-5));
    ruled.reverse(1);
    expect([ruled.reverse(1), ruled.reverse(7)]).toEqual(['already-reversed', 'no-such-ruling']);
    ruled.reverse(2);
    expect(ruled.summary.scores).toEqual([5, 8]);
  });

  it('can be put into words, and found among the events', () => {
    const ruled = table(opening([submit('WAND')]));
    const name = (seat) => ['Ann', 'Bo'][seat];
    expect(describeDecree(ruled.game, declare('WAND', 'ordinary'), name)).toBe(
      'In Ann’s hand 1, WAND is an ordinary word.',
    );
    const { first, last } = partSpans(wxyzaerds, ruled.events).get(FIRST);
    expect(ruled.events.slice(first - 1, last).map(({ type }) => type)).toEqual([
      'DiceRolled',
      'HandSubmitted',
      'DieAdded',
    ]);
  });

  it('keeps every promise in random games, and never changes what was rolled or laid', () => {
    const met = new Set();
    for (const { seed, sides, options, habits } of fc.sample(random.games, { seed: 4, numRuns: 60 })) {
      const choices = random.randomChoices(seed);
      const setup = { options: wxyzaerdsOptions.parse(options), sides, seed };
      const ruled = hosted(wxyzaerds, { ...setup, wordLists: random.wordLists, catalogue: wxyzaerdsEvents });
      const next = (state) => random.legalCommand(state, choices, habits);
      for (const type of playWithRulings(ruled, next, choices.below)) met.add(type);
      const laid = ruled.events.filter(({ type }) => type === 'HandSubmitted' || type === 'HandTimedOut');
      expect(ruled.view.sheet.map(({ layout }) => layout)).toEqual(laid.map(({ layout = '' }) => layout));
    }
    expect([...met].sort()).toEqual([
      'GameEnded',
      'HandRescored',
      'HandsStopped',
      'ResultRevised',
      'RulingMade',
      'TalliesCounted',
      'TurnBegan',
    ]);
  });
});
