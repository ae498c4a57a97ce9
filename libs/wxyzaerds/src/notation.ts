import { GRID_SIZE, inReadingOrder, nameSquare, refuseLayout, type LayoutChecked, type Tile } from './grid';

const EMPTY = '.';
const LONGEST_TEXT = GRID_SIZE * (GRID_SIZE + 1);
export const MOST_WILDS = 2;

const TOO_LARGE = `A layout may have at most ${GRID_SIZE} rows and ${GRID_SIZE} columns.`;
const NOTATION = 'Use capitals for dice, a small letter for the wild, . for a gap and / between rows.';

/** Reads a text such as `WAND/...o/...G` into tiles, in reading order. */
export function parseLayout(text: string): LayoutChecked<Tile[]> {
  if (text.length > LONGEST_TEXT) return refuseLayout('layout-too-large', TOO_LARGE);
  const tiles: Tile[] = [];
  for (const [row, line] of text.split('/').entries()) {
    for (const [column, mark] of [...line].entries()) {
      if (mark === EMPTY) continue;
      if (row >= GRID_SIZE || column >= GRID_SIZE) return refuseLayout('layout-too-large', TOO_LARGE);
      const wild = mark >= 'a' && mark <= 'z';
      if (!wild && !(mark >= 'A' && mark <= 'Z')) {
        const cause = `${JSON.stringify(mark)} at ${nameSquare({ row, column })} is not a letter from A to Z.`;
        return refuseLayout('bad-notation', `${cause} ${NOTATION}`, [{ row, column }]);
      }
      tiles.push({ row, column, letter: wild ? mark.toUpperCase() : mark, wild });
    }
  }
  const wilds = tiles.filter((tile) => tile.wild);
  if (wilds.length > MOST_WILDS) {
    const cause = `The layout has ${wilds.length} wilds, and the dice have only ${MOST_WILDS}.`;
    return refuseLayout(
      'too-many-wilds',
      `${cause} A small letter is a wild; write the rest in capitals.`,
      wilds,
    );
  }
  return { ok: true, value: tiles };
}

/** The text of the smallest rectangle that holds the tiles. */
export function formatLayout(tiles: readonly Tile[]): string {
  const ordered = inReadingOrder(tiles);
  const top = ordered[0]?.row ?? 0;
  const columns = tiles.map((tile) => tile.column);
  const left = Math.min(...columns);
  const width = Math.max(...columns) - left + 1;
  const lines: string[] = [];
  for (const { row, column, letter, wild } of ordered) {
    while (lines.length < row - top) lines.push('');
    const before = (lines[row - top] ?? '').padEnd(column - left, EMPTY);
    lines[row - top] = before + (wild ? letter.toLowerCase() : letter);
  }
  return lines.map((line) => line.padEnd(width, EMPTY)).join('/');
}
