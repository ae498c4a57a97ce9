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

function ratesFor(faces: readonly Face[]): (kind: FormationKind, multiplier: number, bonus: number) => Rate {
  const rates: Rate[] = [];
  return (kind, multiplier, bonus) => {
    for (const rate of rates)
      if (rate.kind === kind && rate.multiplier === multiplier && rate.bonus === bonus) return rate;
    const share = (face: Face, crossed: boolean): number =>
      pointsOfDie(face, kind, crossed) * multiplier + bonusForEachDie(kind);
    const alone = faces.map((face) => share(face, false));
    const extra = faces.map((face) => share(face, true) - share(face, false));
    const rate = { id: rates.length, kind, isWord: isWord(kind), multiplier, bonus, alone, extra };
    rates.push(rate);
    return rate;
  };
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

/**
 * Every way to lay each text, or as many as the budget allows. A wild is also tried for a letter that was rolled, since
 * that die may be worth more in another run. Of the `likely` ways, only short or special texts have such a wild.
 */
export function piecesOf(
  { faces, rules, shuns }: Problem,
  texts: Iterable<string>,
  ways: 'every' | 'likely',
  meter: Meter,
): Piece[] {
  const wild = faces.find((face) => face.wild);
  const showing: (Face | undefined)[] = [];
  for (const face of faces) if (!face.wild) showing[placeInAlphabet(face.letter)] = face;
  const cobraWord = rules.cobra && COBRA[rules.cobra].word;
  const rateOf = ratesFor(faces);
  const pieces: Piece[] = [];
  const merged = new Map<number, Piece>();
  const row: Face[] = [];

  function add(text: string, kind: FormationKind, dice: Dice, code: number): void {
    meter.spent += STEPS_A_PIECE;
    const rate = rateOf(kind, multiplierOf(text, kind, row), text === cobraWord ? COBRA_WORD_BONUS : 0);
    const merges = wild && dice & wild.dice && text.length <= LONGEST_MERGED;
    const key = code * 16 + rate.id;
    let piece = merges ? merged.get(key) : undefined;
    if (!piece) {
      piece = { faces: row.slice(), dice, rate, letters: row.map(() => 0), rank: 0 };
      pieces.push(piece);
      if (merges) merged.set(key, piece);
    }
    for (let place = 0; place < text.length; place++)
      piece.letters[place] = at(piece.letters, place) | (1 << placeInAlphabet(text, place));
  }

  function spell(text: string, kind: FormationKind, dice: Dice, code: number): void {
    if (row.length === text.length) return add(text, kind, dice, code);
    const face = showing[placeInAlphabet(text, row.length)];
    spellWith(face, text, kind, dice, code);
    const lacking = !face || (face.dice & ~dice) === 0;
    if (lacking || ways === 'every' || kind !== 'word' || text.length <= SHORT)
      spellWith(wild, text, kind, dice, code);
  }

  function spellWith(
    face: Face | undefined,
    text: string,
    kind: FormationKind,
    dice: Dice,
    code: number,
  ): void {
    if (!face || (face.dice & ~dice) === 0) return;
    row.push(face);
    spell(text, kind, withDie(dice, face), code * (faces.length + 1) + face.id + 1);
    row.pop();
  }

  for (const text of texts) {
    if (meter.isSpent) break;
    meter.spent += STEPS_A_PIECE;
    const run = recognise(text, rules);
    if (run && !shuns?.(text)) spell(text, run.kind, 0, 0);
  }
  return ranked(pieces);
}
