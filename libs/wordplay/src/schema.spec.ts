import { DEFAULT_OPTIONS } from '.';
import { wordplayOptions } from './schema';

it('plays by the rulebook unless told otherwise', () =>
  expect(wordplayOptions.parse({})).toEqual(DEFAULT_OPTIONS));

it('tidies the names of added categories', () =>
  expect(wordplayOptions.parse({ addedCategories: [' Pop  Songs '] }).addedCategories).toEqual([
    'Pop Songs',
  ]));

it.each([
  [{ turnsAsModerator: 4 }, '1, 2 or 3'],
  [{ tileSets: 3 }, '1 or 2'],
  [{ tileSet: { A: 71 } }, '72 to 500'],
  [{ tileSet: { A: 1e9 } }, '72 to 500'],
  [{ tileSet: { A: 90, B: -1 } }, 'whole number'],
  [{ tileSet: { A: 90, '?': 2 } }, 'each capital letter'],
  [{ addedCategories: ['animals'] }, 'Animals is a category already'],
  [{ addedCategories: ['Films', 'FILMS'] }, 'Films is a category already'],
  [{ addedCategories: [' '] }, 'needs a name'],
  [{ addedCategories: ['a\u0000'] }, 'control characters'],
  [{ addedCategories: ['x'.repeat(41)] }, '40 characters'],
  [{ hands: 3 }, 'options of Wordplay are'],
])('refuses %j', (options, words) =>
  expect(wordplayOptions.safeParse(options).error.issues[0].message).toContain(words),
);
