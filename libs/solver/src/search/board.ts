import { at } from '@spellkeeper/decider';
import { ALL_DICE } from '@spellkeeper/wxyzaerds';
import { allDice, countOf, withDie, withoutDie, type Dice, type Face } from './faces';
import type { Piece, Rate } from './pieces';

/** Squares are numbered row by row. Each group grows from the middle of an area too large for it to leave. */
export const WIDTH = 2 * ALL_DICE.length + 3;
const AREA = WIDTH * WIDTH;
const MOST_GROUPS = ALL_DICE.length / 2;

/** A direction, as the step from one square to the next. */
export const ACROSS = 1;
const DOWN = WIDTH;
export const CLOSED = 0;

const EMPTY = -1;

export interface Laid {
  readonly square: number;
  readonly face: Face;
  /** That of the run that laid it. */
  readonly rate: Rate;
  /** The letters that it may stand for in that run. */
  readonly letters: number;
  /** The direction in which a second run may yet cross it, or `CLOSED`. */
  open: number;
}

export interface Move {
  readonly piece: Piece;
  readonly start: number;
  readonly direction: number;
}

interface Made extends Move {
  readonly before: { score: number; bonus: number; free: Dice; laid: number; groups: number };
}

/**
 * A layout being built a whole run at a time. The squares at a run's ends are barred, so no run is ever lengthened.
 * Dice of two runs may come to lie side by side: the layout is then unfinished until a run is laid through them.
 */
export class Board {
  /** With `bonus`. */
  score = 0;
  bonus = 0;
  free: Dice;
  readonly laid: Laid[] = [];
  readonly moves: Made[] = [];
  private groups = 0;
  /** By square: the index in `laid`, and how many reasons there are to keep it empty. */
  private readonly holds = new Int8Array(MOST_GROUPS * AREA).fill(EMPTY);
  private readonly bars = new Int8Array(MOST_GROUPS * AREA);

  constructor(faces: readonly Face[]) {
    this.free = allDice(faces);
  }

  dieAt(square: number): Laid | undefined {
    const index = this.holds[square] ?? EMPTY;
    return index === EMPTY ? undefined : this.laid[index];
  }

  /** Where the first run of a new group begins. It goes across: a group mirrored in its diagonal scores the same. */
  get freshSquare(): number {
    return this.groups * AREA + (AREA - 1) / 2;
  }

  /** A die that has a neighbour after it with which it is not yet in a run. */
  unfinished(): Laid | undefined {
    for (const die of this.laid)
      if (die.open !== CLOSED && this.holds[die.square + die.open] !== EMPTY) return die;
    return undefined;
  }

  /** Whether an open die has a square beside it that a run could take. */
  hasRoom({ square, open }: Laid): boolean {
    return this.bars[square - open] === 0 || this.bars[square + open] === 0;
  }

  /** The dice that a run through an open die could have: it, the free ones, and those in line that they can reach. */
  diceFor(die: Laid, spare = countOf(this.free)): Dice {
    return this.reach(die, -die.open, spare, this.reach(die, die.open, spare, withDie(this.free, die.face)));
  }

  /** Lays a piece through at least one open die, or on `freshSquare`. False, with nothing changed, if it cannot go there. */
  lay(piece: Piece, start: number, direction: number): boolean {
    const free = this.freeAfter(piece, start, direction);
    if (free < 0) return false;
    const { faces, rate, letters } = piece;
    const { score, bonus, groups } = this;
    const before = { score, bonus, free: this.free, laid: this.laid.length, groups };
    this.moves.push({ piece, start, direction, before });
    if (start === this.freshSquare) this.groups++;
    this.free = free;
    this.bonus = Math.max(bonus, rate.bonus);
    this.score += this.bonus - bonus;

    const open = ACROSS + DOWN - direction;
    let square = start;
    for (let place = 0; place < faces.length; place++, square += direction) {
      const face = at(faces, place);
      const met = this.dieAt(square);
      this.score += rate.alone[face.id] ?? 0;
      if (!met) {
        this.holds[square] = this.laid.push({ square, face, rate, letters: letters[place] ?? 0, open }) - 1;
        continue;
      }
      met.open = CLOSED;
      if (rate.isWord && met.rate.isWord)
        this.score += (rate.extra[face.id] ?? 0) + (met.rate.extra[face.id] ?? 0);
    }
    this.bar(start - direction, square, 1);
    return true;
  }

  /** Takes back the last piece. */
  lift(): void {
    const move = this.moves.pop();
    if (!move) return;
    const { piece, start, direction, before } = move;
    const end = start + piece.faces.length * direction;
    for (let square = start; square < end; square += direction) {
      const index = this.holds[square] ?? EMPTY;
      if (index < before.laid) at(this.laid, index).open = direction;
      else this.holds[square] = EMPTY;
    }
    while (this.laid.length > before.laid) this.laid.pop();
    this.bar(start - direction, end, -1);
    this.score = before.score;
    this.bonus = before.bonus;
    this.free = before.free;
    this.groups = before.groups;
  }

  /** Settles that no second run will cross a die. The squares beside it must be empty. */
  close(die: Laid): void {
    this.bar(die.square - die.open, die.square + die.open, 1);
    die.open = CLOSED;
  }

  reopen(die: Laid, direction: number): void {
    die.open = direction;
    this.bar(die.square - direction, die.square + direction, -1);
  }

  private bar(one: number, other: number, change: number): void {
    this.bars[one] = (this.bars[one] ?? 0) + change;
    this.bars[other] = (this.bars[other] ?? 0) + change;
  }

  private reach(from: Laid, step: number, spare: number, dice: Dice): Dice {
    let found = dice;
    for (
      let square = from.square + step, gaps = 0;
      gaps <= spare && this.bars[square] === 0;
      square += step
    ) {
      const met = this.dieAt(square);
      if (met) found = withDie(found, met.face);
      else gaps++;
    }
    return found;
  }

  /** -1 if the piece cannot go there. Any die that it meets is open in its direction, or a barred square would lie between. */
  private freeAfter({ faces, letters }: Piece, start: number, direction: number): Dice {
    const end = start + faces.length * direction;
    if (this.holds[start - direction] !== EMPTY || this.holds[end] !== EMPTY) return -1;
    let { free } = this;
    for (let place = 0, square = start; square < end; place++, square += direction) {
      const face = at(faces, place);
      const met = this.dieAt(square);
      if (met) {
        if (met.face !== face || (met.letters & (letters[place] ?? 0)) === 0) return -1;
      } else {
        if (this.bars[square] !== 0 || (free & face.dice) === 0) return -1;
        free = withoutDie(free, face);
      }
    }
    return free;
  }
}
