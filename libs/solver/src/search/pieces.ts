import { at } from '@spellkeeper/decider';
import {
  bonusForEachDie,
  COBRA,
  COBRA_WORD_BONUS,
  isWord,
  multiplierOf,
  pointsOfDie,
  recognise,
  type FormationKind,
} from '@spellkeeper/wxyzaerds';
import type { Meter } from './budget';
import { withDie, type Dice, type Face } from './faces';
import type { Problem } from './problem';
import { placeInAlphabet } from './spellable';

/** What the rules give each face in one sort of run. */
export interface Rate {
  readonly id: number;
  readonly kind: FormationKind;
  readonly isWord: boolean;
  readonly multiplier: number;
  /** Given once a hand, for the Cobra's own word. */
  readonly bonus: number;
  /** By face: its share of the run's points, and how much more it brings the run when a Word crosses there. */
  readonly alone: readonly number[];
  readonly extra: readonly number[];
}

/** Dice in a row that make a run. Words that differ only in what the wilds stand for are one piece. */
export interface Piece {
  readonly faces: readonly Face[];
  readonly dice: Dice;
  readonly rate: Rate;
  /** At each place, a bit for every letter that the die there may stand for. */
  readonly letters: number[];
  /** Its place in the order of `piecesOf`. */
  rank: number;
}

/** A longer row of faces would not fit in a number. So few long words are alike that it does not matter. */
const LONGEST_MERGED = 9;
const SHORT = 3;
const STEPS_A_PIECE = 4;

export function isSpecial({ multiplier, bonus }: Rate): boolean {
  return multiplier > 1 || bonus > 0;
}

function rateFor(
  faces: readonly Face[],
  id: number,
  kind: FormationKind,
  multiplier: number,
  bonus: number,
): Rate {
  const share = (face: Face, crossed: boolean): number =>
    pointsOfDie(face, kind, crossed) * multiplier + bonusForEachDie(kind);
  const alone = faces.map((face) => share(face, false));
  const extra = faces.map((face) => share(face, true) - share(face, false));
  return { id, kind, isWord: isWord(kind), multiplier, bonus, alone, extra };
}

/** Special pieces first, then those with the dearest face, then the longest: the order that `Proof` relies on for its speed. */
function ranked(pieces: readonly Piece[]): Piece[] {
  const groups: Piece[][] = [];
  for (const piece of pieces) {
    const dearest = isSpecial(piece.rate) ? 0 : 32 - Math.clz32(piece.dice & -piece.dice);
    (groups[dearest * 32 + 31 - piece.faces.length] ??= []).push(piece);
  }
  const inOrder: Piece[] = [];
  for (const group of groups) for (const piece of group ?? []) piece.rank = inOrder.push(piece) - 1;
  return inOrder;
}

type Ways = 'every' | 'likely';

/** A class, since V8 would compile closures all over again after each full collection. */
class PieceMaker {
  readonly pieces: Piece[] = [];
  private readonly wild: Face | undefined;
  private readonly showing: (Face | undefined)[] = [];
  private readonly cobraWord: string | null | undefined;
  private readonly rates: Rate[] = [];
  private readonly merged = new Map<number, Piece>();
  private readonly row: Face[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly ways: Ways,
    private readonly meter: Meter,
  ) {
    const { faces, rules } = problem;
    this.wild = faces.find((face) => face.wild);
    for (const face of faces) if (!face.wild) this.showing[placeInAlphabet(face.letter)] = face;
    this.cobraWord = rules.cobra && COBRA[rules.cobra].word;
  }

  spell(text: string, kind: FormationKind, dice: Dice, code: number): void {
    const { row } = this;
    if (row.length === text.length) return this.add(text, kind, dice, code);
    const face = this.showing[placeInAlphabet(text, row.length)];
    this.spellWith(face, text, kind, dice, code);
    const lacking = !face || (face.dice & ~dice) === 0;
    if (lacking || this.ways === 'every' || kind !== 'word' || text.length <= SHORT)
      this.spellWith(this.wild, text, kind, dice, code);
  }

  private spellWith(
    face: Face | undefined,
    text: string,
    kind: FormationKind,
    dice: Dice,
    code: number,
  ): void {
    if (!face || (face.dice & ~dice) === 0) return;
    this.row.push(face);
    this.spell(text, kind, withDie(dice, face), code * (this.problem.faces.length + 1) + face.id + 1);
    this.row.pop();
  }

  private add(text: string, kind: FormationKind, dice: Dice, code: number): void {
    const { wild, row, merged } = this;
    this.meter.spent += STEPS_A_PIECE;
    const rate = this.rateOf(
      kind,
      multiplierOf(text, kind, row),
      text === this.cobraWord ? COBRA_WORD_BONUS : 0,
    );
    const merges = wild && dice & wild.dice && text.length <= LONGEST_MERGED;
    const key = code * 16 + rate.id;
    let piece = merges ? merged.get(key) : undefined;
    if (!piece) {
      piece = { faces: row.slice(), dice, rate, letters: row.map(() => 0), rank: 0 };
      this.pieces.push(piece);
      if (merges) merged.set(key, piece);
    }
    for (let place = 0; place < text.length; place++)
      piece.letters[place] = at(piece.letters, place) | (1 << placeInAlphabet(text, place));
  }

  private rateOf(kind: FormationKind, multiplier: number, bonus: number): Rate {
    const { rates } = this;
    for (const rate of rates)
      if (rate.kind === kind && rate.multiplier === multiplier && rate.bonus === bonus) return rate;
    const rate = rateFor(this.problem.faces, rates.length, kind, multiplier, bonus);
    rates.push(rate);
    return rate;
  }
}

/**
 * Every way to lay each text, or as many as the budget allows. A wild is also tried for a letter that was rolled, since
 * that die may be worth more in another run. Of the `likely` ways, only short or special texts have such a wild.
 */
export function piecesOf(problem: Problem, texts: Iterable<string>, ways: Ways, meter: Meter): Piece[] {
  const maker = new PieceMaker(problem, ways, meter);
  for (const text of texts) {
    if (meter.isSpent) break;
    meter.spent += STEPS_A_PIECE;
    const run = recognise(text, problem.rules);
    if (run && !problem.shuns?.(text)) maker.spell(text, run.kind, 0, 0);
  }
  return ranked(maker.pieces);
}
