import { checkNewCategory, ENGLISH_TILES, type TileSet, type WordplayOptions } from '@spellkeeper/wordplay';
import type { WordplayOptionsInput } from '../../../graphql/generated/graphql';
import { count } from '../../../ui/wording';

const SETTERS = { players: 'PLAYERS', moderator: 'MODERATOR', house: 'HOUSE' } as const;

/** While they are being typed, the added categories may include empty lines. */
function named({ addedCategories }: WordplayOptions): string[] {
  return addedCategories.filter((name) => name.trim() !== '');
}

export function wordplayInput(options: WordplayOptions): WordplayOptionsInput {
  const { turnsAsModerator, tileSet, tileSets, puzzlesSetBy } = options;
  return {
    turnsAsModerator,
    tileSet,
    tileSets,
    addedCategories: named(options),
    puzzlesSetBy: SETTERS[puzzlesSetBy],
  };
}

/** Why the added categories would be refused, if they would. */
export function faultInCategories(options: WordplayOptions): string | null {
  const added: string[] = [];
  for (const name of named(options)) {
    const checked = checkNewCategory(name, added);
    if (!checked.ok) return checked.refusal.message;
    added.push(checked.value);
  }
  return null;
}

export function isOwnTileSet(tiles: TileSet): boolean {
  return Object.entries(ENGLISH_TILES).some(([letter, usual]) => tiles[letter] !== usual);
}

export function describeLength({ turnsAsModerator, puzzlesSetBy }: WordplayOptions): string {
  return puzzlesSetBy === 'players'
    ? `${count(turnsAsModerator, 'turn')} each as Moderator`
    : `${count(turnsAsModerator, 'round')} for each player`;
}

/** A few words for each way, but for its length, in which a game differs from the rulebook. */
export function describeWordplayRules(options: WordplayOptions): string[] {
  const added = named(options).length;
  return [
    options.puzzlesSetBy === 'house' && 'The house sets the puzzles',
    options.puzzlesSetBy === 'moderator' && 'The fixture’s Moderator sets the puzzles',
    added > 0 && count(added, 'added category', 'added categories'),
    isOwnTileSet(options.tileSet) && 'Own tiles',
    options.tileSets === 2 && 'Two sets of tiles',
  ].filter((difference) => difference !== false);
}
