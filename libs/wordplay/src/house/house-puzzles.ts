import type { WordList } from '@spellkeeper/lexicon';
import { CATEGORIES } from '../categories';
import { MOST_PLAY_OFF_ROUNDS } from '../decide';
import { DEFAULT_OPTIONS, MOST_PLAYERS } from '../options';
import { answersIn, puzzleListOf, type Puzzle } from '../puzzle-list';
import { shortage, type TileSet } from '../tiles';
import { ANIMALS } from './animals';
import { CITIES_AND_TOWNS } from './cities-and-towns';
import { COUNTRIES } from './countries';
import { FAMOUS_PEOPLE } from './famous-people';
import { GEOGRAPHICAL_FEATURES } from './geographical-features';
import { PLACES } from './places';
import { THINGS } from './things';

const ANSWERS: Record<(typeof CATEGORIES)[number], string> = {
  Countries: COUNTRIES,
  'Cities and Towns': CITIES_AND_TOWNS,
  Things: THINGS,
  Animals: ANIMALS,
  'Famous People': FAMOUS_PEOPLE,
  Places: PLACES,
  'Geographical Features': GEOGRAPHICAL_FEATURES,
};

/** Model-chosen, from general knowledge. They have an entry of their own so that the browser does not load them. */
export const HOUSE_PUZZLES: readonly Puzzle[] = CATEGORIES.flatMap((category) =>
  ANSWERS[category].split(',').map((answer) => ({ category, answer: answer.trim() })),
);

export const housePuzzles: WordList = puzzleListOf(HOUSE_PUZZLES);

const LONGEST_GAME = MOST_PLAYERS * DEFAULT_OPTIONS.turnsAsModerator + MOST_PLAY_OFF_ROUNDS;

/** Whether the tiles spell enough house puzzles for the house to set the longest game in any one category. */
export function tilesSuitHouse(tiles: TileSet): boolean {
  return CATEGORIES.every((category) => {
    let spelt = 0;
    return answersIn({ housePuzzles }, category).some(
      (answer) => !shortage(answer, tiles) && ++spelt >= LONGEST_GAME,
    );
  });
}
