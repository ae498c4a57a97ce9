import type { Direction, Square } from '@spellkeeper/wxyzaerds';
import { along, EMPTY_DRAFT, matSize, pieceAt, sameSquare, settle, type Draft, type Piece } from './draft';

/** A die in the hand, with the letter that it is to stand for. */
export type Held = Omit<Piece, keyof Square>;

function touches(draft: Draft, square: Square, direction: Direction): boolean {
  return [-1, 1].some((side) => pieceAt(draft, along(square, direction, side)));
}

/** The way that a word through this square would go, judging by its neighbours. */
function likelyDirection(draft: Draft, square: Square): Direction {
  return touches(draft, square, 'down') && !touches(draft, square, 'across') ? 'down' : 'across';
}

function without(draft: Draft, square: Square): Piece[] {
  return draft.pieces.filter((piece) => !sameSquare(piece, square));
}

/** Lays a die on the first empty square from the cursor on. */
export function lay(draft: Draft, { die, face, letter }: Held): Draft {
  if (pieceAt(draft, draft.cursor)) return lay(cross(draft), { die, face, letter });
  const { cursor, direction } = draft;
  return settle({
    direction,
    pieces: [...draft.pieces, { die, face, letter, ...cursor }],
    cursor: along(cursor, direction),
    word: [...draft.word, { ...cursor, crossed: false }],
  });
}

/** Takes the die under the cursor into the word. */
export function cross(draft: Draft): Draft {
  const { cursor, direction, word } = draft;
  return { ...draft, cursor: along(cursor, direction), word: [...word, { ...cursor, crossed: true }] };
}

/** Drops a die on a square. One that was there changes places with it, on the mat or in the rack. */
export function drop(draft: Draft, { die, face, letter }: Held, square: Square): Draft {
  const from = draft.pieces.find((piece) => piece.die === die);
  const others = draft.pieces.flatMap((piece) => {
    if (piece === from) return [];
    if (!sameSquare(piece, square)) return piece;
    return from ? { ...piece, row: from.row, column: from.column } : [];
  });
  const dropped = { ...draft, pieces: [...others, { die, face, letter, ...square }] };
  const direction = likelyDirection(dropped, square);
  return settle({ ...dropped, direction, cursor: along(square, direction), word: [] });
}

/** Puts a die back in the rack, and leaves the cursor in its place. */
export function takeBack(draft: Draft, { row, column }: Square): Draft {
  const rest = { ...draft, pieces: without(draft, { row, column }) };
  return settle({
    ...rest,
    cursor: { row, column },
    direction: likelyDirection(rest, { row, column }),
    word: [],
  });
}

/** Undoes the word's last letter, or with no word takes back the die that was laid last. */
export function undo(draft: Draft): Draft {
  const last = draft.word.at(-1);
  if (!last) {
    const piece = draft.pieces.at(-1);
    return piece ? takeBack(draft, piece) : draft;
  }
  return settle({
    ...draft,
    pieces: last.crossed ? draft.pieces : without(draft, last),
    cursor: { row: last.row, column: last.column },
    word: draft.word.slice(0, -1),
  });
}

export function turn(draft: Draft): Draft {
  return { ...draft, direction: draft.direction === 'across' ? 'down' : 'across', word: [] };
}

/** Moves the cursor to a square, or turns it if it is there already. */
export function pointAt(draft: Draft, square: Square): Draft {
  if (sameSquare(square, draft.cursor)) return turn(draft);
  return { ...draft, cursor: square, direction: likelyDirection(draft, square), word: [] };
}

/** An arrow key. As in a crossword, one that points across the cursor's way turns it first. */
export function nudge(draft: Draft, direction: Direction, squares: 1 | -1): Draft {
  if (direction !== draft.direction) return turn(draft);
  const { row, column } = along(draft.cursor, direction, squares);
  const { rows, columns } = matSize(draft);
  const onMat = row >= 0 && column >= 0 && row < rows && column < columns;
  return onMat ? { ...draft, cursor: { row, column }, word: [] } : draft;
}

/** Moves the cursor below everything, for a word that touches no other. */
export function beginGroup(draft: Draft): Draft {
  if (draft.pieces.length === 0) return EMPTY_DRAFT;
  const row = Math.max(...draft.pieces.map((piece) => piece.row)) + 2;
  return settle({ ...draft, cursor: { row, column: 1 }, direction: 'across', word: [] });
}
