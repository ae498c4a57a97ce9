import type { Refused } from '@spellkeeper/decider';
import type { Square } from './moves';

/** Rows and columns. Eighteen dice need fewer than half as many, however they are grouped. */
export const GRID_SIZE = 50;

/** One square of a layout. */
export interface Tile extends Square {
  /** A capital; for the wild, the letter that it stands for. */
  readonly letter: string;
  readonly wild: boolean;
}

export type Direction = 'across' | 'down';

export interface Run<Piece extends Tile> {
  readonly text: string;
  readonly direction: Direction;
  readonly tiles: readonly Piece[];
}

/** A refusal that also says where the fault lies, for a board to point at. */
export interface LayoutRefused extends Refused {
  readonly fault: {
    readonly squares: readonly Square[];
    /** The run's letters, if a run is at fault. */
    readonly run: string | null;
  };
}

export type LayoutChecked<Value> = { readonly ok: true; readonly value: Value } | LayoutRefused;

export function refuseLayout(
  code: string,
  message: string,
  squares: readonly Square[] = [],
  run: string | null = null,
): LayoutRefused {
  const fault = { squares: squares.map(({ row, column }) => ({ row, column })), run };
  return { ok: false, refusal: { code, message }, fault };
}

export function nameSquare({ row, column }: Square): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** Where a square comes when the grid is read in one direction. Lines are kept a square apart. */
export function placeOf({ row, column }: Square, direction: Direction = 'across'): number {
  return direction === 'across' ? row * (GRID_SIZE + 1) + column : column * (GRID_SIZE + 1) + row;
}

export function inReadingOrder<Piece extends Square>(
  pieces: readonly Piece[],
  direction: Direction = 'across',
): Piece[] {
  return pieces.toSorted((one, other) => placeOf(one, direction) - placeOf(other, direction));
}

/** Every unbroken line of two or more tiles: those across, then those down. */
export function findRuns<Piece extends Tile>(tiles: readonly Piece[]): Run<Piece>[] {
  const runs: Run<Piece>[] = [];
  for (const direction of ['across', 'down'] as const) {
    let line: Piece[] = [];
    let text = '';
    let next = -1;
    for (const tile of inReadingOrder(tiles, direction)) {
      const place = placeOf(tile, direction);
      if (place !== next) {
        if (line.length > 1) runs.push({ text, direction, tiles: line });
        line = [];
        text = '';
      }
      line.push(tile);
      text += tile.letter;
      next = place + 1;
    }
    if (line.length > 1) runs.push({ text, direction, tiles: line });
  }
  return runs;
}
