import { ENGLISH_TILES, type TileSet } from './tiles';

export const FEWEST_PLAYERS = 3;
export const MOST_PLAYERS = 12;

/** `moderator` is the fixture's neutral Moderator. With them or the house, everyone guesses in every round. */
export const PUZZLE_SETTERS = ['players', 'moderator', 'house'] as const;

/** The house rules and the tiles, as a game pins them when it is created. */
export interface WordplayOptions {
  /** The game has this many rounds for each player. */
  readonly turnsAsModerator: 1 | 2 | 3;
  readonly addedCategories: readonly string[];
  readonly tileSet: TileSet;
  readonly tileSets: 1 | 2;
  readonly puzzlesSetBy: (typeof PUZZLE_SETTERS)[number];
}

export const DEFAULT_OPTIONS: WordplayOptions = {
  turnsAsModerator: 3,
  addedCategories: [],
  tileSet: ENGLISH_TILES,
  tileSets: 1,
  puzzlesSetBy: 'players',
};

/** Every tile that the game is played with. */
export function tilesOf({ tileSet, tileSets }: Pick<WordplayOptions, 'tileSet' | 'tileSets'>): TileSet {
  if (tileSets === 1) return tileSet;
  return Object.fromEntries(Object.entries(tileSet).map(([letter, count]) => [letter, count * tileSets]));
}
