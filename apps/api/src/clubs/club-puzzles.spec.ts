import { specification } from '@spellkeeper/decider/testing';
import { clubStream } from './club';
import { MOST_CATEGORIES, MOST_LINES, MOST_PUZZLES } from './club-puzzles';

const given = (...events) =>
  specification(clubStream)(
    { type: 'ClubFounded', address: 'owls', secretary: 'sec', sample: false },
    ...events,
  );

const category = (name) => ({ type: 'CategoryAdded', category: name });
const films = (...answers) => [category('Films'), { type: 'PuzzlesAdded', category: 'Films', answers }];
const add = (text, name = 'Films') => ({ type: 'AddClubPuzzles', category: name, text });
const remove = (text) => ({ type: 'RemoveClubPuzzles', category: 'Films', text });

describe('a club’s categories', () => {
  it('differ from each other and from the seven', () => {
    given().when({ type: 'AddClubCategory', category: ' Pop  Songs' }).thenEvents(category('Pop Songs'));
    given(films()).when({ type: 'AddClubCategory', category: 'FILMS' }).thenRefused('category-exists');
    given().when({ type: 'AddClubCategory', category: 'places' }).thenRefused('category-exists');
  });

  it('have a limit', () =>
    given(Array.from({ length: MOST_CATEGORIES }, (_, number) => category(`Kind ${number}`)))
      .when({ type: 'AddClubCategory', category: 'Films' })
      .thenRefused('too-many-categories'));

  it('are removed with their puzzles, though never one of the seven', () => {
    given(films('JAWS'))
      .when({ type: 'RemoveClubCategory', category: 'films' })
      .thenState((club) => expect(club).toMatchObject({ categories: [], puzzles: [] }));
    given().when({ type: 'RemoveClubCategory', category: 'Places' }).thenRefused('no-such-category');
  });
});

describe('a club’s puzzles', () => {
  it('are pasted one a line, passing over blank lines and repeats', () => {
    given(films('JAWS'))
      .when(add('Amélie\r\n\r\njaws\nAlien\nALIEN\n'))
      .thenEvents({ answers: ['AMELIE', 'ALIEN'] });
    given(films('JAWS')).when(add('Jaws')).thenEvents();
  });

  it('can join one of the seven, but no category that the club lacks', () => {
    given().when(add('Axolotl', 'animals')).thenEvents({ category: 'Animals' });
    given().when(add('Jaws')).thenRefused('no-such-category');
  });

  it('are all refused for one bad line, which is named', () => {
    given(films()).when(add('Jaws\n\nJaws 2')).thenRefused('puzzle-has-digit', '^Line 3: .*digit 2');
    given(films()).when(add('King Kong')).thenRefused('not-enough-tiles', '^Line 1: .*2 Ks');
    given(films()).when(add(' \n')).thenRefused('no-puzzles');
  });

  it('have limits', () => {
    given(films())
      .when(add('Jaws\n'.repeat(MOST_LINES + 1)))
      .thenRefused('too-many-lines');
    given(films(...Array(MOST_PUZZLES).fill('JAWS')))
      .when(add('Alien'))
      .thenRefused('too-many-puzzles');
  });

  it('can be removed', () => {
    given(films('JAWS', 'ALIEN'))
      .when(remove('jaws'))
      .thenState(({ puzzles }) => expect(puzzles).toEqual([{ category: 'Films', answer: 'ALIEN' }]));
    given(films('JAWS')).when(remove('Alien')).thenRefused('no-such-puzzle', 'ALIEN');
  });
});
