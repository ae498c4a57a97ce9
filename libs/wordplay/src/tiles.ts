import { sum } from '@spellkeeper/decider';

/** How many tiles there are of each letter. A letter that is left out has none. */
export type TileSet = Readonly<Record<string, number>>;

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const RACK_SIZE = 6;

// prettier-ignore
export const ENGLISH_TILES: TileSet = {
  A: 9, B: 2, C: 2, D: 4, E: 12, F: 2, G: 3, H: 2, I: 9, J: 1, K: 1, L: 4, M: 2,
  N: 6, O: 8, P: 2, Q: 1, R: 6, S: 4, T: 6, U: 4, V: 2, W: 2, X: 1, Y: 2, Z: 1,
};

export function countOf(letter: string, text: string): number {
  let count = 0;
  for (let place = text.indexOf(letter); place !== -1; place = text.indexOf(letter, place + 1)) count++;
  return count;
}

export function countTiles(tiles: TileSet): number {
  return sum(Object.values(tiles));
}

/** Tiles are written as a text with a letter for each. This is what the set has besides `taken`, from A to Z. */
export function tilesBesides(tiles: TileSet, taken: string): string {
  let left = '';
  for (const letter of ALPHABET) left += letter.repeat((tiles[letter] ?? 0) - countOf(letter, taken));
  return left;
}

export function sortTiles(tiles: string): string {
  return [...tiles].sort().join('');
}

/** Like letters together, from A to Z. */
export function groupTiles(tiles: string): { letter: string; count: number }[] {
  return [...new Set(sortTiles(tiles))].map((letter) => ({ letter, count: countOf(letter, tiles) }));
}

/** The first letter that the text needs more of than the set has. */
export function shortage(text: string, tiles: TileSet): string | undefined {
  return [...text].find((sign) => ALPHABET.includes(sign) && countOf(sign, text) > (tiles[sign] ?? 0));
}
