import type { Best } from './best';
import { ACROSS, Board, CLOSED, type Laid, type Move } from './board';
import type { Meter } from './budget';
import { countOf, withDie, type Face } from './faces';
import type { Stock } from './stock';

/** How a beam search goes about it. */
export interface Manner {
  /** How many layouts of each size are built on. */
  readonly width: number;
  readonly mostRuns: number;
  /** Whether runs may lie side by side. */
  readonly blocks: boolean;
}

interface Prospect {
  readonly promise: number;
  readonly moves: readonly Move[];
}

/** The most promising layouts of one number of dice. Of those with the same dice, junctions and score, one is kept. */
class Shortlist {
  /** What a newcomer has to beat. */
  least = -Infinity;
  private prospects = new Map<number, Prospect>();

  constructor(private readonly width: number) {}

  add(likeness: number, promise: number, moves: readonly Move[]): void {
    if (promise <= (this.prospects.get(likeness)?.promise ?? -Infinity)) return;
    this.prospects.set(likeness, { promise, moves: moves.slice() });
    if (this.prospects.size >= 2 * this.width) this.trim();
  }

  trim(): Prospect[] {
    const kept = [...this.prospects]
      .sort(([, one], [, other]) => other.promise - one.promise)
      .slice(0, this.width);
    this.prospects = new Map(kept);
    this.least = kept[this.width - 1]?.[1].promise ?? -Infinity;
    return kept.map(([, prospect]) => prospect);
  }
}

export const T = { a: 0.5, b: 0.7, c: 0.5, d: 0.85, e: 0.5, f: 0.3 };

/** Finds good layouts quickly and proves nothing: it adds a run at a time, to the most promising layouts of each size. */
export class Beam {
  private readonly board: Board;
  private readonly shortlists: Shortlist[];
  /** By face: a guess at what a die will bring in one run, and how much more at a junction. */
  private readonly worth: number[];
  private readonly junction: number[];

  constructor(
    private readonly faces: readonly Face[],
    private readonly stock: Stock,
    private readonly manner: Manner,
    private readonly best: Best,
    private readonly meter: Meter,
  ) {
    this.board = new Board(faces);
    this.shortlists = Array.from({ length: countOf(this.board.free) + 1 }, () => new Shortlist(manner.width));
    const { share } = stock.ceiling(this.board.free);
    const likely = faces.map(({ id, value }) => {
      const most = share[id] ?? 0;
      const plain = Math.min(most, Math.max(0, 2 * value + 1));
      return plain + T.f * (most - plain);
    });
    this.worth = likely.map((points) => points * T.a);
    this.junction = likely.map((points) => points * 1.5 * T.b);
  }

  search(): void {
    const { board } = this;
    this.extend();
    for (const shortlist of this.shortlists) {
      for (const { moves } of shortlist.trim()) {
        if (this.meter.isSpent) return;
        for (const { piece, start, direction } of moves) board.lay(piece, start, direction);
        this.extend();
        while (board.moves.length > 0) board.lift();
      }
    }
  }

  private extend(): void {
    const { board } = this;
    for (const die of board.laid.slice()) if (die.open !== CLOSED && board.hasRoom(die)) this.cross(die);
    this.meter.spent += this.stock.pieces.length >> 4;
    for (const piece of this.stock.pieces)
      if ((piece.dice & ~board.free) === 0 && board.lay(piece, board.freshSquare, ACROSS))
        this.finishAndLift();
  }

  private cross(die: Laid): void {
    const { board } = this;
    const { square, face, open } = die;
    const crossings = this.stock.crossings(board.diceFor(die), face, board.dieAt(square + open)?.face);
    this.meter.spent += 1 + (crossings.length >> 1);
    for (const { piece, place } of crossings)
      if (board.lay(piece, square - place * open, open)) this.finishAndLift();
  }

  private finishAndLift(): void {
    const { board, manner } = this;
    const unfinished = board.unfinished();
    const mayGrow = board.moves.length < manner.mostRuns;
    this.meter.spent += 2;
    if (!unfinished) {
      this.best.consider(board);
      if (mayGrow && board.free !== 0) this.shortlist();
    } else if (mayGrow && manner.blocks && !this.meter.isSpent) this.cross(unfinished);
    board.lift();
  }

  /** A layout's promise is its score, its free dice's worth, and junctions on as many of its dearest dice as seem likely. */
  private shortlist(): void {
    const { board } = this;
    let promise = board.score;
    let crossable = board.free;
    const spare = countOf(board.free);
    for (const die of board.laid) {
      if (die.open === CLOSED || !board.hasRoom(die)) continue;
      crossable = withDie(crossable, die.face);
      if (spare > 1 && die.rate.multiplier > 1)
        promise += (T.e * Math.min(1, spare / 8) * (die.rate.extra[die.face.id] ?? 0)) / 2;
    }
    let junctions = spare * T.c;
    let chance = 1;
    for (const { id, dice } of this.faces) {
      promise += countOf(board.free & dice) * (this.worth[id] ?? 0);
      for (
        let count = countOf(crossable & dice);
        count > 0 && junctions > 0;
        count--, junctions--, chance *= T.d
      )
        promise += chance * Math.min(1, junctions) * (this.junction[id] ?? 0);
    }
    const shortlist = this.shortlists[board.laid.length];
    if (shortlist && promise > shortlist.least)
      shortlist.add((board.score * 2 ** 18 + board.free) * 2 ** 18 + crossable, promise, board.moves);
  }
}
