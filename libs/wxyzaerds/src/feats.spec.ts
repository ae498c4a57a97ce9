import { hosted } from '@spellkeeper/game/testing';
import { wxyzaerds } from '.';
import { wxyzaerdsEvents, wxyzaerdsOptions } from './schema';
import {
  after,
  answer,
  claim,
  counted,
  game,
  hands,
  rolled,
  started,
  submit,
  wordLists,
} from './testing/table';

const FIRST = 'hand-1-seat-0';

function table(history, options = {}) {
  const setup = { options: wxyzaerdsOptions.parse(options), sides: [0, 1], wordLists };
  return hosted(wxyzaerds, { ...setup, catalogue: wxyzaerdsEvents, history: history.flat() });
}

/** The first player has one hand of WANDOGSET, and then the second resigns. */
function oneHand(commands, options = {}) {
  const short = table(after(game(), [started(), rolled()], ...commands), options);
  short.play({ type: 'Resign', seat: 1 });
  return short;
}

const featsOf = ({ summary }) => summary.result.feats.map(({ kind, value, words }) => [kind, value, words]);
const crossed = (options) => oneHand([submit('WAND/...O/...G')], options);

describe('a game’s feats', () => {
  it('are each seat’s best hand, best word and Wizard Words, with the hand behind them', () => {
    const ended = crossed();
    expect(featsOf(ended)).toEqual([
      ['hand', 34, 'WAND DOG'],
      ['word', 24, 'WAND'],
      ['wizard-words', 1, null],
    ]);
    for (const feat of ended.summary.result.feats)
      expect(feat).toMatchObject({ seat: 0, part: FIRST, houseRules: false });
  });

  it('follow rulings, and their reversal', () => {
    const ruled = crossed();
    const asPlayed = featsOf(ruled);
    ruled.rule({ kind: 'declare-word', part: FIRST, word: 'WAND', as: 'invalid' });
    expect(featsOf(ruled)).toEqual([
      ['hand', 8, 'DOG'],
      ['word', 8, 'DOG'],
    ]);
    ruled.rule({ kind: 'void-part', part: FIRST });
    expect(featsOf(ruled)).toEqual([]);
    ruled.reverse(2);
    ruled.reverse(1);
    expect(featsOf(ruled)).toEqual(asPlayed);
    ruled.rule({ kind: 'void-game' });
    expect(featsOf(ruled)).toEqual([]);
  });

  it('are not set by points that a ruling awards, nor by a word that friends agree to raise', () => {
    const ruled = (decree, moderated) => {
      const ended = crossed({ moderated });
      ended.rule({ part: FIRST, ...decree });
      return featsOf(ended)[0];
    };
    const wizardDog = { kind: 'declare-word', word: 'DOG', as: 'wizard' };
    expect(ruled({ kind: 'adjust-points', seat: 0, points: 900 }, true)).toBeUndefined();
    expect(ruled(wizardDog, false)).toBeUndefined();
    expect(ruled(wizardDog, true)[1]).toBeGreaterThan(34);
  });

  it('have a game’s score only if it was of the usual length', () => {
    const scored = (length) =>
      table([started(), hands(...Array(length).fill([10, 9]).flat()), counted(5, 0)], { hands: length })
        .summary.result.feats.filter(({ kind }) => kind === 'game')
        .map(({ value }) => value);
    expect([27, 28].map(scored)).toEqual([[275, 243], []]);
  });

  it('are marked where letters or dice are not the usual ones', () => {
    const { diceSet } = wxyzaerdsOptions.parse({});
    const marked = (options) => crossed(options).summary.result.feats[0].houseRules;
    expect(marked({ letterValues: 'scrabble' })).toBe(true);
    expect(marked({ diceSet: { ...diceSet, values: { ...diceSet.values, W: 99 } } })).toBe(true);
    expect(marked({ diceSet: { ...diceSet, name: 'A copy' } })).toBe(false);
  });

  it('leave out a claimed word unless there was a Moderator', () => {
    const claimed = (moderated) =>
      featsOf(oneHand([claim('GOWAN', 'GOWAN'), answer(1, true)], { moderated }));
    expect(claimed(false)).toEqual([]);
    expect(claimed(true)).toContainEqual(['word', 14, 'GOWAN']);
  });
});
