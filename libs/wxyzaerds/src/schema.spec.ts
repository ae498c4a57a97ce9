import { DEFAULT_OPTIONS, KEY, KEY_WORD, SCRABBLE_VALUES, STANDARD_DICE } from '.';
import { wxyzaerdsOptions } from './schema';

const withDie = (change) => ({
  diceSet: { ...STANDARD_DICE, dice: STANDARD_DICE.dice.with(0, { ...STANDARD_DICE.dice[0], ...change }) },
});

it('fills in every default, with the dice', () => {
  expect(wxyzaerdsOptions.parse({})).toEqual(DEFAULT_OPTIONS);
});

it('reads pinned options back unchanged', () => {
  const pinned = wxyzaerdsOptions.parse({ hands: 9, letterValues: { ...SCRABBLE_VALUES, '?': -2 } });
  expect(pinned.letterValues).toEqual(SCRABBLE_VALUES);
  expect(wxyzaerdsOptions.parse(JSON.parse(JSON.stringify(pinned)))).toEqual(pinned);
});

it.each([
  [{ hands: 0 }, 'from 1 to 54 hands'],
  [{ hands: 55 }, 'from 1 to 54 hands'],
  [{ hands: '9' }, 'from 1 to 54 hands'],
  [{ hand: 9 }, '"hand" is not an option'],
  [[], 'The options are an object'],
  [{ startingPool: [0, 1, 2] }, 'nine different dice'],
  [{ startingPool: [0, 0, 1, 2, 3, 4, 5, 6, 7] }, 'nine different dice'],
  [{ startingPool: [18, 0, 1, 2, 3, 4, 5, 6, 7] }, 'from 0 to 17'],
  [{ shortestWord: 1 }, '2 or 3 letters'],
  [{ letterValues: 'boggle' }, 'dice-set, scrabble, two-dice'],
  [{ letterValues: { ...SCRABBLE_VALUES, Q: undefined } }, 'Q needs a whole-number value'],
  [{ letterValues: { ...SCRABBLE_VALUES, '?': 0 } }, 'always worth −2'],
  [withDie({ colour: 'black' }), 'one of each colour'],
  [withDie({ faces: [...'ABCDE'] }), 'six faces'],
  [withDie({ faces: [...'ABCDE1'] }), 'each a capital letter'],
  [withDie({ faces: [...'ABCDE?'] }), 'at most one wild'],
])('explains bad options, case %#', (options, sentence) => {
  expect(wxyzaerdsOptions.safeParse(options).error.issues[0].message).toContain(sentence);
});

it('has standard dice on which the Key is the only way to spell WXYZAERDS', () => {
  const ways = (letters, dice) =>
    letters.length === 0
      ? [[]]
      : dice
          .filter(({ faces }) => faces.includes(letters[0]))
          .flatMap((die) =>
            ways(
              letters.slice(1),
              dice.filter((other) => other !== die),
            ).map((rest) => [die.colour, ...rest]),
          );
  expect(ways(KEY_WORD, STANDARD_DICE.dice)).toEqual([[...KEY_WORD].map((letter) => KEY[letter])]);
});
