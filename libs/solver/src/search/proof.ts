import type { Best } from './best';
import { ACROSS, Board, type Laid } from './board';
import type { Meter } from './budget';
import { Ceilings } from './ceilings';
import type { Dice, Face } from './faces';
import { Outlook } from './outlook';
import { isSpecial, type Piece } from './pieces';
import type { Problem } from './problem';
import { Stock } from './stock';

/**
 * A branch-and-bound search that misses no layout better than the best so far.
 *
 * Take any layout. Its piece of lowest rank is tried as the first. Each die of that piece either has a second run, which
 * is one of those tried through it, or has none, which is the branch that closes it; and so on for every die that those
 * runs bring. When no die can be crossed the group is whole, and the lowest piece of the other groups begins the next.
 */
export class Proof {
  private readonly board: Board;
  /** By rank: the dice that this piece and the later ones have any use for. */
  private readonly usable: Dice[] = [];
  private readonly faces: readonly Face[];
  private readonly outlook: Outlook;
  private readonly stock: Stock;
  private ceilings: Ceilings;
  /** The rank of the first piece. Every layout with a lower one has been dealt with. */
  private first = 0;
  private pauseAt = Infinity;

  constructor(
    { faces, rules }: Problem,
    private readonly pieces: readonly Piece[],
    private readonly best: Best,
    private readonly meter: Meter,
  ) {
    this.board = new Board(faces);
    this.faces = faces;
    this.outlook = new Outlook(faces, rules.shortestWord);
    this.stock = new Stock(pieces, meter);
    this.ceilings = new Ceilings(faces, pieces, meter);
    let usable = 0;
    for (const piece of pieces.toReversed()) {
      // All of a face's dice, since several pieces may each take one.
      for (const face of piece.faces) usable |= face.dice;
      this.usable.push(usable);
    }
    this.usable.reverse();
  }

  /** Goes on for about this many steps, and says whether the best is now proved. */
  advance(steps: number): boolean {
    const { board, pieces } = this;
    this.pauseAt = this.meter.spent + steps;
    for (let piece = pieces[this.first]; piece; piece = pieces[++this.first]) {
      board.free = this.usable[this.first] ?? 0;
      this.tryPiece(piece, board.freshSquare, ACROSS, this.first);
      // This piece may have been cut short, so it is begun again next time.
      if (this.isPaused) return false;
      // Later layouts have no Wizard Word, so their ceilings are far lower.
      const next = pieces[this.first + 1];
      if (next && isSpecial(piece.rate) && !isSpecial(next.rate))
        this.ceilings = new Ceilings(this.faces, pieces.slice(next.rank), this.meter);
    }
    return true;
  }

  private get isPaused(): boolean {
    return this.meter.spent >= this.pauseAt || this.meter.isSpent;
  }

  private tryPiece(piece: Piece, start: number, direction: number, lowest: number): void {
    this.meter.spent++;
    if (!this.board.lay(piece, start, direction)) return;
    const unfinished = this.board.unfinished();
    if (!unfinished) this.best.consider(this.board);
    if (unfinished || this.board.free !== 0) this.grow(unfinished, lowest);
    this.board.lift();
  }

  private grow(unfinished: Laid | undefined, lowest: number): void {
    const { board } = this;
    this.meter.spent += 2;
    if (this.isPaused || this.outlook.bound(board, this.ceilings) <= this.best.score.total) return;
    if (unfinished) return this.cross(unfinished, lowest);

    const die = this.outlook.likeliest;
    if (!die) return this.beginGroup(lowest);
    const { open } = die;
    this.cross(die, lowest);
    board.close(die);
    this.grow(undefined, lowest);
    board.reopen(die, open);
  }

  private cross(die: Laid, lowest: number): void {
    const { board } = this;
    const { square, face, open } = die;
    for (const { piece, place } of this.stock.crossings(
      board.diceFor(die),
      face,
      board.dieAt(square + open)?.face,
    )) {
      if (piece.rank < lowest) return;
      this.tryPiece(piece, square - place * open, open, lowest);
    }
  }

  private beginGroup(lowest: number): void {
    const { board } = this;
    for (const face of this.faces) {
      if ((board.free & face.dice) === 0) continue;
      for (const { piece, place } of this.stock.crossings(board.free, face, undefined)) {
        if (piece.rank < lowest) break;
        if (place === 0) this.tryPiece(piece, board.freshSquare, ACROSS, piece.rank);
      }
    }
  }
}
