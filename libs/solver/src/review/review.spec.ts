import { wordListOf } from '@spellkeeper/lexicon';
import { DEFAULT_OPTIONS } from '@spellkeeper/wxyzaerds';
import { diceFromText } from '../search';
import { accuracyOf, bestFor, handsToSolve, markHands, markRounds, reviewHand, reviewRounds } from '.';

describe('Wxyzaerds', () => {
  const lists = { dictionary: wordListOf(['CAT', 'CATS']), wizardWords: wordListOf(['CAST']) };
  const hand = (faces, more = {}) => ({
    seat: 0,
    roll: { dice: diceFromText(faces).value, cobra: 'truth', typed: null },
    layout: '',
    dice: [],
    formations: [],
    points: 0,
    claim: null,
    ruled: null,
    ...more,
  });
  const review = (...sheet) =>
    handsToSolve({ options: DEFAULT_OPTIONS, sheet }).map((unsolved, place) =>
      reviewHand(sheet[place], unsolved && bestFor(unsolved, lists, {})),
    );
  const bestWords = (...sheet) =>
    review(...sheet).map(({ best }) => best.formations.map(({ text, kind }) => `${text} ${kind}`).join());

  it('counts a claimed word from the hand in which it was accepted', () => {
    const claim = (status) => ({ claim: { word: 'ZAQ', as: 'word', status } });
    const sheet = [hand('QAZ', claim('turned-down')), hand('QAZ', claim('accepted')), hand('QAZ')];
    expect(bestWords(...sheet)).toEqual(['', 'ZAQ word', 'ZAQ word']);
  });

  it.each([
    ['invalid', 'CAST', 'CATS word'],
    ['word', 'CAST', expect.stringMatching(/^CA(TS|ST) word$/)],
    ['wizard-word', 'CAT', 'CAST wizard-word'],
  ])('follows a ruling that made a word %s, in that hand alone', (kind, text, best) => {
    const ruled = hand('STAC', { formations: [{ text, kind, list: 'ruling' }] });
    expect(bestWords(ruled, hand('STAC'))).toEqual([best, 'CAST wizard-word']);
  });

  it('leaves out void hands, unrecorded rolls and adjustments', () => {
    const partial = hand('CAT', { points: 7 });
    const hands = review(
      hand('CAST', { ruled: { voided: true, adjustment: 0 } }),
      { ...partial, roll: { ...partial.roll, typed: { whole: false } } },
      hand('CAST', { points: 105, ruled: { voided: false, adjustment: 100 } }),
    );
    expect(hands.map(({ gap }) => gap)).toEqual(['void', 'roll-not-recorded', null]);
    expect(markHands(hands, 0)).toEqual({
      seat: 0,
      achieved: 5,
      possible: hands[2].best.points,
      proved: true,
    });
  });

  it('gives the best to a player who beat a search that was not proved, and says so', () => {
    const reviewed = reviewHand(hand('CATS', { layout: 'CATS', points: 9 }), { points: 8, proved: false });
    expect(reviewed.best).toMatchObject({ layout: 'CATS', points: 9, proved: false });
    expect(markHands([reviewed], 0)).toEqual({ seat: 0, achieved: 9, possible: 9, proved: false });
  });
});

it('counts a Wordplay go only if its rack held a letter that was still needed', () => {
  const offer = (number, shown, rack, letter) => ({
    before: { round: { number, seat: 0, go: 1, pips: 2, shown }, secrets: { racks: [rack] } },
    letter,
  });
  const rounds = reviewRounds(
    { rounds: ['won', 'void'].map((outcome, place) => ({ number: place + 1, answer: 'OTTER', outcome })) },
    [
      offer(1, '_____', 'OQ', 'O'),
      offer(1, 'OT___', 'OTTZ', 'O'),
      offer(1, 'OT___', 'OZ', 'Z'),
      offer(2, '_____', 'OQ', 'Q'),
    ],
  );
  expect(rounds).toMatchObject([{ taken: [0], misses: [{ offered: 'O', scoring: 'T' }] }]);
  expect(accuracyOf(markRounds(rounds, 0))).toBe(50);
});

it.each([
  [9999, 10_000, 99.9],
  [0, 0, null],
])('makes %i of %i an accuracy of %s', (achieved, possible, accuracy) =>
  expect(accuracyOf({ achieved, possible })).toBe(accuracy),
);
