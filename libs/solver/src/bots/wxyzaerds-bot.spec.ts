import { wordListOf } from '@spellkeeper/lexicon';
import { commonWords, englishDictionary } from '@spellkeeper/lexicon/bundled';
import { COBRA_FACES, EMPTY_TALLY, starterWizardWords } from '@spellkeeper/wxyzaerds';
import { BOT_LEVELS } from '../levels';
import { choiceOf, passed, playGame, rerolled, rolled } from '../testing/wxyzaerds-table';
import { knowledgeOf } from './learning';
import { tallyWorth } from './tally-worth';
import { wxyzaerdsBot } from './wxyzaerds-bot';

const english = { dictionary: englishDictionary(), wizardWords: starterWizardWords };
const choice = (level, events, options) => choiceOf(wxyzaerdsBot(level), english, events, options);
const hurried = (level) => wxyzaerdsBot(level, () => true);

/** Both seats end a hand on each of these faces. */
const tallied = (...faces) => faces.flatMap((face) => [...passed(face), ...passed(face)]);

it.each([
  ['the default options', {}],
  ['house rules', { letterReroll: 'exactly', shortestWord: 2, letterValues: 'two-dice' }],
])('plays legally with %s, and scores more at each level', (_, options) => {
  const totals = BOT_LEVELS.map((level) => {
    const { sheet } = playGame(hurried(level), english, { hands: 3, ...options });
    return sheet.reduce((sum, { points }) => sum + points, 0);
  });
  expect(totals).toEqual([...new Set(totals)].sort((one, other) => one - other));
});

it.each([
  ['novice', 20, 1],
  ['apprentice', 35, 2],
])('lays only common words as the %s, and few of them', (level, size, most) => {
  const hands = playGame(wxyzaerdsBot(level), english, { hands: 5 }).sheet.map(
    ({ formations }) => formations,
  );
  expect(Math.max(...hands.map((runs) => runs.length))).toBe(most);
  expect(hands.flat().filter(({ text }) => !commonWords(size).has(text))).toEqual([]);
});

it('keeps to a club’s own list, and knows a share of one that is not English', () => {
  const foreign = wordListOf(
    commonWords(10)
      .words()
      .map((word) => `${word}ZQ`),
  );
  const known = (otherwise) => foreign.words().filter(knowledgeOf({ english: 20, otherwise }, foreign));
  expect(known(0.3).length / foreign.words().length).toBeCloseTo(0.3, 1);
  expect(new Set([...known(0.3), ...known(0.5)]).size).toBe(known(0.5).length);

  const club = { dictionary: wordListOf(['DOG']), wizardWords: wordListOf([]) };
  expect(choiceOf(wxyzaerdsBot('novice'), club, [rolled('JUDGEOKAY'), rerolled]).layout).toBe('DOG');
});

it.each(BOT_LEVELS)('lays no coarse word as the %s, though it would score most', (level) => {
  const club = { dictionary: wordListOf(['CRAP', 'CAR']), wizardWords: wordListOf([]) };
  expect(choiceOf(wxyzaerdsBot(level), club, [rolled('CRAPVVVVV'), rerolled]).layout).toBe('CAR');
});

describe('the worth of a mark on the tally', () => {
  const fourTruths = { ...EMPTY_TALLY, truth: 4 };

  it('is the bonus for a fifth, and otherwise the chance of a fifth in two throws a hand', () => {
    expect(tallyWorth(fourTruths, 'truth', 1)).toBe(45);
    expect(tallyWorth(fourTruths, 'growth', 1)).toBe(0);
    expect(tallyWorth(fourTruths, 'growth', 2)).toBeCloseTo(45 * (1 - (5 / 6) ** 2));
  });

  it('is nothing in a play-off', () => expect(tallyWorth(fourTruths, 'truth', 0)).toBe(0));
});

describe('the archmage', () => {
  const lastHand = (faces, cobra, tally) =>
    choice('archmage', [...tallied(...tally), rolled(faces, cobra)], { hands: tally.length + 1 }).type;
  const fourTruths = Array(4).fill('truth');

  it('keeps the Cobra that makes a five, though it allows the fewest re-rolls', () => {
    expect(lastHand('NSUTNURLU', 'truth', fourTruths)).toBe('RerollLetters');
  });

  it('throws the Cobra again for a five that it could make', () => {
    expect(lastHand('WXAZJEQKV', 'providence', fourTruths)).toBe('RerollCobra');
  });

  it('goes by the allowance when no five is in reach', () => {
    expect(lastHand('NSUTNURLU', 'truth', COBRA_FACES)).toBe('RerollCobra');
    expect(lastHand('NSUTNURLU', 'providence', COBRA_FACES)).toBe('RerollLetters');
  });

  it('keeps the Key', () => {
    const events = [rolled('WXYZAERDS'), { type: 'CobraRerolled', cobra: 'providence' }];
    expect(choice('archmage', events)).toEqual({ type: 'SubmitHand', layout: 'WXYZAERDS', claim: null });
  });

  it('keeps the letters of a dear Wizard Word, and re-rolls others', () => {
    const events = [rolled('NXIVJURLV'), { type: 'CobraRerolled', cobra: 'providence' }];
    const { dice } = choice('archmage', events);
    expect(dice.filter((die) => [0, 1, 2, 4].includes(die))).toEqual([]);
    expect(dice.length).toBeGreaterThan(0);
  });
});
