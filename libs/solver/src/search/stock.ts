import { SIFTED_A_STEP, type Meter } from './budget';
import type { Dice, Face } from './faces';
import type { Piece } from './pieces';

/** A piece, and the place in it of the die that it would be laid through. */
export interface Crossing {
  readonly piece: Piece;
  readonly place: number;
}

interface Shelf {
  readonly crossings: Crossing[];
  /** The dice of each, side by side so that they are quick to sift. */
  readonly dice: Dice[];
}

/** Answers are forgotten when this much is held, so that a long search stays in flat memory. */
const MOST_REMEMBERED = 2_000_000;

/** Pieces, and which of them can be made from a given set of dice. */
export class Stock {
  private readonly shelves: (Shelf | undefined)[] = [];
  private readonly sifted = new Map<number, Crossing[]>();
  private remembered = 0;

  constructor(
    pieces: readonly Piece[],
    private readonly meter: Meter,
  ) {
    for (const piece of pieces.toReversed()) {
      piece.faces.forEach((face, place) => {
        const crossing = { piece, place };
        const next = piece.faces[place + 1];
        this.shelve(shelfOf(face, undefined), crossing);
        if (next) this.shelve(shelfOf(face, next), crossing);
      });
    }
    meter.spent += 2 * pieces.length;
  }

  /** The pieces within `dice` that have `face`, followed by `next` if that is given. Highest rank first. */
  crossings(dice: Dice, face: Face, next: Face | undefined): readonly Crossing[] {
    const shelf = shelfOf(face, next);
    const key = (dice << 10) | shelf;
    let found = this.sifted.get(key);
    if (!found) {
      found = this.sift(this.shelves[shelf], dice);
      this.remember(found.length);
      this.sifted.set(key, found);
    }
    return found;
  }

  private shelve(index: number, crossing: Crossing): void {
    const shelf = (this.shelves[index] ??= { crossings: [], dice: [] });
    shelf.crossings.push(crossing);
    shelf.dice.push(crossing.piece.dice);
  }

  private sift(shelf: Shelf | undefined, within: Dice): Crossing[] {
    if (!shelf) return [];
    const { crossings, dice } = shelf;
    const found: Crossing[] = [];
    for (let index = 0; index < dice.length; index++) {
      const crossing = ((dice[index] ?? 0) & ~within) === 0 && crossings[index];
      if (crossing) found.push(crossing);
    }
    this.meter.spent += Math.ceil(dice.length / SIFTED_A_STEP);
    return found;
  }

  private remember(size: number): void {
    this.remembered += size + 10;
    if (this.remembered < MOST_REMEMBERED) return;
    this.sifted.clear();
    this.remembered = 0;
  }
}

/** A roll has at most 18 faces, so this is under 2 ** 10. */
function shelfOf(face: Face, next: Face | undefined): number {
  return face.id * 19 + (next ? next.id + 1 : 0);
}
