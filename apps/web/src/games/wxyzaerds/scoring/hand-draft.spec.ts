import { formatLayout } from '@spellkeeper/wxyzaerds';
import { APART } from './arrange';
import { BLANK, draftOf, layOut } from './hand-draft';

const layoutOf = (draft) => formatLayout(layOut({ ...BLANK, ...draft }).tiles);

it.each([
  ['one word, however it is typed', { text: ' wánd ' }, 'WAND'],
  ['words that share a letter as a crossing', { text: 'wand dog' }, 'WAND/...O/...G'],
  ['them apart, if the scorer says so', { text: 'wand dog', crossings: { 1: APART } }, 'WAND/..../DOG.'],
  ['words with no letter in common apart', { text: 'cat, dog' }, 'CAT/.../DOG'],
  ['two words that a later one links', { text: 'cat dog cod' }, 'CAT/O../DOG'],
  ['a ring, whose last word crosses two', { text: 'cat cod dog tag' }, 'CAT/O.A/DOG'],
  ['a block by its rows', { text: 'cat / ore/we.' }, 'CAT/ORE/WE.'],
  ['a tapped junction as the wild', { text: 'wand dog', wilds: ['0.3'] }, 'WANd/...O/...G'],
  ['a letter that the roll lacks as its wild', { text: 'wand', roll: 'wnd?eeeee' }, 'WaND'],
  ['nothing', { text: '' }, ''],
])('lays out %s', (_, draft, layout) => {
  expect(layoutOf(draft)).toBe(layout);
});

it('offers every place at which a word could cross, and none that would spell something else', () => {
  const [{ crossings }] = layOut({ ...BLANK, text: 'wand darn' }).joints;
  expect(crossings.map(({ otherPlace }) => 'WAND'[otherPlace])).toEqual(['A', 'N', 'D']);
  expect(layoutOf({ text: 'wand darn', crossings: { 1: crossings[2].name } })).toBe('WAND/...A/...R/...N');
  // NET would lie alongside DOG.
  expect(layOut({ ...BLANK, text: 'wand dog net' }).joints).toHaveLength(1);
});

it.each(['WAND', 'WANd/...O/...G', 'WAND/..../DoG.', 'WAND/...A/...R/...N', 'CAT/ORE/WEe', ''])(
  'gives back the undone layout "%s" for correcting',
  (layout) => {
    expect(layoutOf(draftOf({ layout, faces: null, valueDice: null, key: false, claim: null }))).toBe(layout);
  },
);
