import { SIFTED_A_STEP, type Meter } from './budget';
import { allDice, type Dice, type Face } from './faces';
import type { Piece, Rate } from './pieces';

/** Where each figure lies in a row of the table. The faces' figures follow, two each. */
const KNOWN = 0;
const USABLE = 1;
const BONUS = 2;
const FACES = 3;

/**
 * For any set of dice, the most that one run made from them could give each face. No figure is negative, since a die may
 * be left out. There is a row for every set, worked out when it is first asked for.
 */
export class Ceilings {
  private readonly rates: { readonly rate: Rate; readonly sets: readonly Dice[] }[];
  private readonly rowLength: number;
  private readonly table: Int32Array;

  constructor(
    private readonly faces: readonly Face[],
    pieces: readonly Piece[],
    private readonly meter: Meter,
  ) {
    const byRate = new Map<Rate, Set<Dice>>();
    for (const { rate, dice } of pieces) byRate.set(rate, (byRate.get(rate) ?? new Set<Dice>()).add(dice));
    this.rates = [...byRate].map(([rate, sets]) => ({ rate, sets: [...sets].reverse() }));
    this.rowLength = FACES + 2 * faces.length;
    this.table = new Int32Array((allDice(faces) + 1) * this.rowLength);
  }

  /** The row for a set of dice, to pass to the other methods. */
  rowOf(dice: Dice): number {
    const row = dice * this.rowLength;
    if (this.table[row + KNOWN] === 0) this.fill(row, dice);
    return row;
  }

  /** Whether any run at all can have this face. */
  canUse(row: number, face: Face): boolean {
    return ((this.table[row + USABLE] ?? 0) & face.dice) !== 0;
  }

  /** The Cobra's, if its word can be made. */
  bonus(row: number): number {
    return this.table[row + BONUS] ?? 0;
  }

  alone(row: number, face: Face): number {
    return this.table[row + FACES + 2 * face.id] ?? 0;
  }

  /** With the extra for a junction. Never less than `alone`, as no letter has a negative value. */
  crossed(row: number, face: Face): number {
    return this.table[row + FACES + 2 * face.id + 1] ?? 0;
  }

  private fill(row: number, within: Dice): void {
    const { table } = this;
    const raise = (place: number, figure: number): number =>
      (table[row + place] = Math.max(table[row + place] ?? 0, figure));
    table[row + KNOWN] = 1;
    for (const { rate, sets } of this.rates) {
      let usable = 0;
      for (let index = 0; index < sets.length && usable !== within; index++) {
        const dice = sets[index] ?? 0;
        if ((dice & ~within) === 0) usable |= dice;
      }
      this.meter.spent += Math.ceil(sets.length / SIFTED_A_STEP);
      if (usable === 0) continue;
      table[row + USABLE] = (table[row + USABLE] ?? 0) | usable;
      raise(BONUS, rate.bonus);
      for (const { id, dice } of this.faces) {
        if ((usable & dice) === 0) continue;
        raise(FACES + 2 * id, rate.alone[id] ?? 0);
        raise(FACES + 2 * id + 1, (rate.alone[id] ?? 0) + (rate.extra[id] ?? 0));
      }
    }
  }
}
