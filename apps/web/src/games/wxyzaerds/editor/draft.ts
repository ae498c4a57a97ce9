import { WILD, type Direction, type Placement, type RolledDie, type Square } from '@spellkeeper/wxyzaerds';

/** A die that has been laid. `face` is what it showed then, so that a re-roll can be told. */
export interface Piece extends Square {
  readonly die: number;
  readonly face: string;
  readonly letter: string;
}

/** One letter of the word being spelt: a die that was laid for it, or one that was there to cross. */
interface Stroke extends Square {
  readonly crossed: boolean;
}

/** A half-made layout. */
export interface Draft {
  readonly pieces: readonly Piece[];
  /** Where the next die goes. */
  readonly cursor: Square;
  readonly direction: Direction;
  /** The word spelt since the cursor was last moved by hand. */
  readonly word: readonly Stroke[];
}

const SMALLEST = { rows: 5, columns: 9 };

export const EMPTY_DRAFT: Draft = {
  pieces: [],
  cursor: { row: 1, column: 1 },
  direction: 'across',
  word: [],
};

export function sameSquare(one: Square, other: Square): boolean {
  return one.row === other.row && one.column === other.column;
}

export function pieceAt({ pieces }: Draft, square: Square): Piece | undefined {
  return pieces.find((piece) => sameSquare(piece, square));
}

export function along({ row, column }: Square, direction: Direction, squares = 1): Square {
  return direction === 'across' ? { row, column: column + squares } : { row: row + squares, column };
}

/** The mat has an empty line beyond the dice on every side, so a word can always be made longer. */
export function matSize({ pieces, cursor }: Draft): { rows: number; columns: number } {
  return {
    rows: Math.max(SMALLEST.rows, cursor.row + 1, ...pieces.map(({ row }) => row + 2)),
    columns: Math.max(SMALLEST.columns, cursor.column + 1, ...pieces.map(({ column }) => column + 2)),
  };
}

/** Slides everything by as little as keeps that empty line, and keeps the mat small. */
export function settle(draft: Draft): Draft {
  if (draft.pieces.length === 0) {
    const onMat = draft.cursor.row < SMALLEST.rows && draft.cursor.column < SMALLEST.columns;
    return onMat ? draft : EMPTY_DRAFT;
  }
  function slide(axis: keyof Square, size: number): number {
    const lines = draft.pieces.map((piece) => piece[axis]);
    const first = Math.min(draft.cursor[axis], Math.min(...lines) - 1);
    const last = Math.max(draft.cursor[axis], Math.max(...lines) + 1);
    return Math.max(-first, Math.min(0, size - 1 - last));
  }
  const down = slide('row', SMALLEST.rows);
  const right = slide('column', SMALLEST.columns);
  const move = <Thing extends Square>(thing: Thing): Thing => ({
    ...thing,
    row: thing.row + down,
    column: thing.column + right,
  });
  return { ...draft, pieces: draft.pieces.map(move), cursor: move(draft.cursor), word: draft.word.map(move) };
}

/** Takes off the mat any die that a re-roll has changed. */
export function fitToRoll(draft: Draft, roll: readonly RolledDie[]): Draft {
  const lies = (piece: Piece): boolean =>
    roll.some(({ die, face }) => die === piece.die && face === piece.face);
  return draft.pieces.every(lies) ? draft : settle({ ...draft, pieces: draft.pieces.filter(lies), word: [] });
}

export function spareDice({ pieces }: Draft, roll: readonly RolledDie[]): RolledDie[] {
  return roll.filter(({ die }) => !pieces.some((piece) => piece.die === die));
}

export function wordText(draft: Draft): string {
  return draft.word.map((stroke) => pieceAt(draft, stroke)?.letter).join('');
}

export function layoutOf({ pieces }: Draft): Placement[] {
  return pieces.map(({ die, row, column, face, letter }) => ({
    die,
    row,
    column,
    letter: face === WILD ? letter : null,
  }));
}
