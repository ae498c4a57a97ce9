import fc from 'fast-check';
import { ENGLISH_TILES, foldPuzzle, groupTiles, layOut, patternOf, previewPuzzle, tilesOf } from '.';
import { countTiles } from './tiles';

const preview = (typed, limits = {}) => previewPuzzle(typed, { tiles: ENGLISH_TILES, used: [], ...limits });
const lines = (typed) => preview(typed).lines.map(({ text }) => text);

it('has the 98 lettered tiles of the English set', () => expect(countTiles(ENGLISH_TILES)).toBe(98));

it('groups like letters', () =>
  expect(groupTiles('EAE')).toEqual([
    { letter: 'A', count: 1 },
    { letter: 'E', count: 2 },
  ]));

it.each([
  ['São  Tomé', 'SAO TOME'],
  [' Land’s\tEnd ', "LAND'S END"],
  ['Baden–Baden', 'BADEN-BADEN'],
  ['St. Louis, Missouri', 'ST LOUIS MISSOURI'],
  ['Große Ærø', 'GROSSE AERO'],
  ['Cafe\u0301', 'CAFE'],
])('folds %j to %s', (typed, answer) => expect(foldPuzzle(typed)).toEqual({ ok: true, value: answer }));

it.each([
  ['Route 66', 'puzzle-has-digit', 'digit 6'],
  ['Fish & chips', 'puzzle-has-sign', 'sign &'],
  ['A_B_C', 'puzzle-has-sign', 'sign _'],
  ['Москва', 'puzzle-has-sign', 'sign М'],
  ['Owl 🦉', 'puzzle-has-sign', 'sign 🦉'],
  ['Ow\u0000l', 'puzzle-has-sign', 'U+0000'],
  ['Kentucky', 'not-enough-tiles', 'KENTUCKY needs 2 Ks, and the tiles have 1'],
  ["O-x'", 'puzzle-too-short', '3 letters'],
  ['', 'puzzle-too-short', '3 letters'],
  ['Internationalise', 'word-too-long', 'INTERNATIONALISE needs 16 squares'],
  ['Aeroplane doorbell trumpets daughter invisible', 'puzzle-too-long', '5 lines'],
  ['a'.repeat(201), 'puzzle-too-long', 'far too long'],
])('refuses %j', (typed, code, words) =>
  expect(preview(typed).refusal).toEqual({ code, message: expect.stringContaining(words) }),
);

it('can spell KENTUCKY with two sets', () =>
  expect(
    preview('Kentucky', { tiles: tilesOf({ tileSet: ENGLISH_TILES, tileSets: 2 }) }).refusal,
  ).toBeNull());

it('refuses a puzzle that the game has had, however it is typed', () =>
  expect(preview('são tomé', { used: ['SAO TOME'] }).refusal.code).toBe('puzzle-used'));

it('breaks lines at spaces and after hyphens', () => {
  expect(lines('Alexander Graham Bell')).toEqual(['ALEXANDER', 'GRAHAM BELL']);
  expect(lines('Stratford-upon-Avon')).toEqual(['STRATFORD-UPON-', 'AVON']);
  expect(lines('Charles Dickens')).toEqual(['CHARLES DICKENS']);
});

it('still lays out a puzzle that it refuses, for its Moderator to see', () =>
  expect(lines('Kentucky Derby')).toEqual(['KENTUCKY DERBY']));

it('loses nothing at a break but a space, and lays out a pattern like its answer', () =>
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."ABCDEFGH -'"), maxLength: 70, size: 'max' }),
      (typed) => {
        const { answer, lines: laid } = preview(typed);
        expect(
          laid
            .map(({ text }) => text)
            .join('')
            .replaceAll(' ', ''),
        ).toBe(answer.replaceAll(' ', ''));
        for (const { start, text } of laid) expect(answer.startsWith(text, start)).toBe(true);
        expect(layOut(patternOf(answer))).toEqual(
          laid.map((line) => ({ ...line, text: patternOf(line.text) })),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  ));
