import { answersIn, CATEGORIES, ENGLISH_TILES, previewPuzzle, puzzleListOf } from '..';
import { HOUSE_PUZZLES, housePuzzles, tilesSuitHouse } from './house-puzzles';

it.each(CATEGORIES)('has at least 150 answers in %s', (category) =>
  expect(answersIn({ housePuzzles }, category).length).toBeGreaterThanOrEqual(150),
);

it('spells each answer as the board does, to fit it and one set of tiles', () => {
  const faulty = HOUSE_PUZZLES.filter(({ answer }) => {
    const preview = previewPuzzle(answer, { tiles: ENGLISH_TILES, used: [] });
    return preview.refusal !== null || preview.answer !== answer;
  });
  expect(faulty).toEqual([]);
});

it('has no answer twice, even in different categories', () => {
  const answers = HOUSE_PUZZLES.map(({ answer }) => answer);
  expect(answers.filter((answer, place) => answers.indexOf(answer) !== place)).toEqual([]);
});

it('adds a club’s answers, counting once any that the house has too', () => {
  const clubPuzzles = puzzleListOf(['OTTER', 'QUOKKA'].map((answer) => ({ category: 'Animals', answer })));
  expect(answersIn({ housePuzzles, clubPuzzles }, 'Animals')).toEqual([
    ...answersIn({ housePuzzles }, 'Animals'),
    'QUOKKA',
  ]);
});

it('knows tiles that the house could not set a game with', () => {
  expect(tilesSuitHouse(ENGLISH_TILES)).toBe(true);
  expect(tilesSuitHouse({ ...ENGLISH_TILES, A: 0, E: 0 })).toBe(false);
});
