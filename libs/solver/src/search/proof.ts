import type { Best } from './best';
import { ACROSS, Board, CLOSED, type Laid } from './board';
import type { Meter } from './budget';
import { countOf, withDie, type Dice, type Face } from './faces';
import { isSpecial, type Piece } from './pieces';
import { Stock } from './stock';

/**
 * A branch-and-bound search that misses no layout better than the best so far.
 *
 * Take any layout. Its piece of lowest rank is tried as the first. Each die of that piece either has a second run, which
 * is one of those tried through it, or has none, which is the branch that closes it; and so on for every die that those
 * runs bring. When no die is open the group is whole, and the lowest piece of the other groups begins the next.
 */
export class Proof {
  private readonly board: Board;
  /** By rank: the dice that this piece and the later ones have any use for. */
  private readonly usable: Dice[] = [];
  private stock: Stock;
  /** The rank of the first piece. Every layout with a lower one has been dealt with. */
  private first = 0;
  private pauseAt = Infinity;

  constructor(
    private readonly faces: readonly Face[],
    private readonly pieces: readonly Piece[],
    private readonly best: Best,
    private readonly meter: Meter,
  ) {
    this.board = new Board(faces);
    this.stock = new Stock(faces, pieces, meter);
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
      // With the Wizard Words behind it, a stock without them has far lower ceilings.
      const [lowest] = this.stock.pieces;
      if (lowest && isSpecial(lowest.rate) && !isSpecial(piece.rate))
        this.stock = new Stock(this.faces, pieces.slice(this.first), this.meter);
      board.free = this.usable[this.first] ?? 0;
      this.tryPiece(piece, board.freshSquare, ACROSS, this.first);
      // This piece may have been cut short, so it is begun again next time.
      if (this.isPaused) return false;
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
    this.meter.spent++;
    if (this.isPaused || this.bound() <= this.best.score.total) return;
    if (unfinished) return this.cross(unfinished, lowest);

    const die = this.dearestOpenDie();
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

  /** Closing the dearest lowers the bound most. A die with no room is as good as closed. */
  private dearestOpenDie(): Laid | undefined {
    let dearest: Laid | undefined;
    for (const die of this.board.laid)
      if (die.open !== CLOSED && (!dearest || die.face.id < dearest.face.id) && this.board.hasRoom(die))
        dearest = die;
    return dearest;
  }

  /**
   * No layout that grows from this board scores more than this.
   *
   * A run still to come can hold only free dice and open ones with room, so the ceiling of those dice covers it. A free
   * die can join two such runs. An open die can join one, and gain the extra in the run that it has. Nothing else on
   * the board can change, and the Cobra's bonus comes once. Extras are never negative, as no letter's value is.
   */
  private bound(): number {
    const { board } = this;
    let dice = board.free;
    for (const die of board.laid)
      if (die.open !== CLOSED && board.hasRoom(die)) dice = withDie(dice, die.face);
    const { share, bonus } = this.stock.ceiling(dice);

    let bound = board.score + Math.max(0, bonus - board.bonus);
    for (const face of this.faces) bound += 2 * countOf(board.free & face.dice) * (share[face.id] ?? 0);
    for (const die of board.laid) {
      const gain = die.open !== CLOSED && board.hasRoom(die) ? (share[die.face.id] ?? 0) : 0;
      // With a share of 0 no Word can cross it, or it is a wild, which has no extra.
      if (gain > 0) bound += gain + (die.rate.extra[die.face.id] ?? 0);
    }
    return bound;
  }
}
