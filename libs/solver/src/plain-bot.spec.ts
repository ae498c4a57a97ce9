import { wordListOf } from '@spellkeeper/lexicon';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { ALL_DICE, STANDARD_DICE, starterWizardWords } from '@spellkeeper/wxyzaerds';
import { plainBot } from '.';
import { choiceOf, passed, playGame, rerolled, rolled } from './testing/wxyzaerds-table';

const english = { dictionary: englishDictionary(), wizardWords: starterWizardWords };
const few = { dictionary: wordListOf(['DOG', 'GOOD', 'QUIZ', 'WANDS']), wizardWords: wordListOf(['WAND']) };

const choice = (events, options) => choiceOf(plainBot, few, events, options);

it('has nothing to do in another player’s hand', () => expect(choice([], { seat: 1 })).toBeNull());

it.each([
  ['a Wizard Word over a longer word', 'WANDSVVVV', 'WAND'],
  ['the wild for a missing letter', 'QUI?DOVVV', 'QUIz'],
  ['a shorter word where the wild costs more than it adds', 'GOD?VVVVV', 'DOG'],
  ['a Cobra Word that no list has', 'TRUTHQUIZ', 'TRUTH'],
  ['the Key', 'WXYZAERDS', 'WXYZAERDS'],
  ['nothing when there is no word', 'VVVVVVVVV', ''],
])('lays %s', (_, faces, layout) => {
  expect(choice([rolled(faces), rerolled])).toEqual({ type: 'SubmitHand', layout, claim: null });
});

it('lays both wilds from eighteen dice', () => {
  const added = ALL_DICE.slice(9).map((die) => ({ type: 'DieAdded', die }));
  expect(choice([...added, rolled(`Q??Z${'V'.repeat(14)}`), rerolled]).layout).toBe('QuiZ');
});

it('re-rolls the cheapest dice that its word leaves over', () => {
  expect(choice([rolled('WANDXEJTV')])).toEqual({ type: 'RerollLetters', dice: [5, 7] });
});

it('keeps its word when an exact re-roll would break it', () => {
  expect(choice([rolled('WANDXEJTV', 'formula')], { letterReroll: 'exactly' }).type).toBe('SubmitHand');
});

it('re-rolls the Cobra unless it is the face being collected, or its word is there', () => {
  const collecting = [...passed('growth'), ...passed('truth'), ...passed('growth'), ...passed('truth')];
  expect(choice([...collecting, rolled('WANDXEJTV', 'truth')]).type).toBe('RerollCobra');
  expect(choice([...collecting, rolled('WANDXEJTV', 'growth')]).type).toBe('RerollLetters');
  expect(choice([...collecting, rolled('TRUTHEJTV', 'truth')]).type).toBe('RerollLetters');
});

it.each([
  ['DOG', 'word', true],
  ['WAND', 'wizard-word', true],
  ['DOG', 'wizard-word', false],
  ['SNOD', 'word', false],
])('answers a claim of %s as a %s from its own lists', (word, as, accept) => {
  const events = [rolled('WANDOGSET'), { type: 'WordClaimed', word, as }];
  expect(choice(events, { seat: 1 })).toEqual({ type: 'AnswerClaim', accept });
});

const clubDice = {
  ...STANDARD_DICE,
  dice: STANDARD_DICE.dice.map((die) => ({ ...die, faces: [...'AEHRST'] })),
};

it.each([
  ['the default options', {}, 25],
  ['nine dice and exact re-rolls', { poolGrows: false, letterReroll: 'exactly' }, 15],
  ['values from two dice', { letterValues: 'two-dice' }, 25],
  ['a club’s own dice', { diceSet: clubDice }, 12],
])('plays a whole game legally and well with %s', (_, options, fairAverage) => {
  const { sheet } = playGame(plainBot, english, options);
  expect(sheet).toHaveLength(54);
  expect(sheet.reduce((sum, { points }) => sum + points, 0) / 54).toBeGreaterThan(fairAverage);
});
