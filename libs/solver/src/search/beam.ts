import type { Best } from './best';
import { ACROSS, Board, CLOSED, type Laid, type Move } from './board';
import { SIFTED_A_STEP, type Meter } from './budget';
import { countOf, withDie, type Face } from './faces';
import { Forecast } from './forecast';
import type { Piece } from './pieces';
import { Stock } from './stock';

/** How a beam search goes about it. */
export interface Manner {
  /** How many layouts of each size are built on. */
  readonly width: number;
  readonly mostRuns: number;
  /** Whether runs may lie side by side. */
  readonly blocks: boolean;
}

interface Prospect {
  readonly forecast: number;
  readonly moves: readonly Move[];
}

/** The most promising layouts of one number of dice. Of those with the same score, free dice and open dice, one is kept. */
class Shortlist {
  /** What a newcomer has to beat. */
  least = -Infinity;
  private prospects = new Map<number, Prospect>();

  constructor(private readonly width: number) {}

  offer(board: Board, forecast: number): void {
    if (forecast <= this.least) return;
    let open = 0;
    for (const die of board.laid) if (die.open !== CLOSED) open = withDie(open, die.face);
    const likeness = (board.score * 2 ** 18 + board.free) * 2 ** 18 + open;
    if (forecast <= (this.prospects.get(likeness)?.forecast ?? -Infinity)) return;
    this.prospects.set(likeness, { forecast, moves: board.moves.slice() });
    if (this.prospects.size >= 2 * this.width) this.trim();
  }

  trim(): Prospect[] {
    const kept = [...this.prospects]
      .sort(([, one], [, other]) => other.forecast - one.forecast)
      .slice(0, this.width);
    this.prospects = new Map(kept);
    this.least = kept[this.width - 1]?.[1].forecast ?? -Infinity;
    return kept.map(([, prospect]) => prospect);
  }
}

/** Finds good layouts quickly and proves nothing: it adds a run at a time, to the most promising layouts of each size. */
export class Beam {
  private readonly board: Board;
  private readonly stock: Stock;
  private readonly forecast: Forecast;
  private readonly shortlists: Shortlist[];
  /** Each layout that beat all before it. The rules are slow beside the board, so they see these at the end, best first. */
  private readonly records: (readonly Move[])[] = [];
  private record = 0;

  constructor(
    faces: readonly Face[],
    private readonly pieces: readonly Piece[],
    private readonly manner: Manner,
    private readonly meter: Meter,
  ) {
    this.board = new Board(faces);
    this.stock = new Stock(pieces, meter);
    this.forecast = new Forecast(faces, pieces);
    this.shortlists = Array.from({ length: countOf(this.board.free) + 1 }, () => new Shortlist(manner.width));
  }

  improve(best: Best): void {
    this.extend();
    for (const shortlist of this.shortlists)
      for (const { moves } of shortlist.trim())
        if (!this.meter.isSpent) this.visit(moves, () => this.extend());
    for (const moves of this.records.toReversed()) this.visit(moves, () => best.consider(this.board));
  }

  private visit(moves: readonly Move[], work: () => void): void {
    for (const { piece, start, direction } of moves) this.board.lay(piece, start, direction);
    work();
    while (this.board.moves.length > 0) this.board.lift();
  }

  private extend(): void {
    const { board, pieces } = this;
    for (const die of board.laid.slice()) if (die.open !== CLOSED && board.hasRoom(die)) this.cross(die);
    this.meter.spent += Math.ceil(pieces.length / SIFTED_A_STEP);
    for (const piece of pieces)
      if ((piece.dice & ~board.free) === 0 && board.lay(piece, board.freshSquare, ACROSS))
        this.judgeAndLift();
  }

  private cross(die: Laid): void {
    const { board } = this;
    const { square, face, open } = die;
    const crossings = this.stock.crossings(board.diceFor(die), face, board.dieAt(square + open)?.face);
    this.meter.spent += 1 + (crossings.length >> 1);
    for (const { piece, place } of crossings)
      if (board.lay(piece, square - place * open, open)) this.judgeAndLift();
  }

  private judgeAndLift(): void {
    const { board, manner, forecast } = this;
    const unfinished = board.unfinished();
    this.meter.spent += 2;
    if (!unfinished && board.score > this.record) {
      this.record = board.score;
      this.records.push(board.moves.slice());
    }
    const shortlist = this.shortlists[board.laid.length];
    if (shortlist && board.moves.length < manner.mostRuns) {
      if (!unfinished) shortlist.offer(board, forecast.of(board));
      else if (
        manner.blocks &&
        forecast.of(board) + forecast.blockAllowance > shortlist.least &&
        !this.meter.isSpent
      )
        this.cross(unfinished);
    }
    board.lift();
  }
}
