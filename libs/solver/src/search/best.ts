import { ALPHABET, formatLayout, scoreHand, type ScoredHand, type Tile } from '@spellkeeper/wxyzaerds';
import { WIDTH, type Board } from './board';
import type { Meter } from './budget';
import type { Problem } from './problem';

const NOTHING: ScoredHand = { formations: [], cobraBonus: 0, total: 0, dice: [] };
const STEPS_A_SCORING = 200;

/** The board as tiles, once for each choice of letters that its pieces allow the wilds. */
function readingsOf({ moves, laid }: Board): Tile[][] {
  const allowed = new Map<number, number>();
  for (const { piece, start, direction } of moves) {
    for (const [place, letters] of piece.letters.entries()) {
      const square = start + place * direction;
      allowed.set(square, letters & (allowed.get(square) ?? -1));
    }
  }
  const tileAt = (square: number, letter: string, wild: boolean): Tile => ({
    row: Math.floor(square / WIDTH),
    column: square % WIDTH,
    letter,
    wild,
  });
  let readings = [
    laid.filter(({ face }) => !face.wild).map(({ square, face }) => tileAt(square, face.letter, false)),
  ];
  for (const { square } of laid.filter(({ face }) => face.wild)) {
    const letters = [...ALPHABET].filter((_, bit) => (allowed.get(square) ?? 0) & (1 << bit));
    readings = readings.flatMap((tiles) => letters.map((letter) => [...tiles, tileAt(square, letter, true)]));
  }
  return readings;
}

/** The groups one below another, with an empty row between. */
function write(tiles: readonly Tile[], mirrored: boolean): string {
  const groups: Tile[][] = [];
  for (const tile of tiles) {
    const placed = mirrored
      ? { ...tile, row: tile.column, column: tile.row % WIDTH }
      : { ...tile, row: tile.row % WIDTH };
    (groups[Math.floor(tile.row / WIDTH)] ??= []).push(placed);
  }
  return groups.map(formatLayout).join('//');
}

/** The best layout so far. Only the rules' own score of its text ever counts. */
export class Best {
  layout = '';
  score = NOTHING;

  constructor(
    private readonly problem: Problem,
    private readonly meter: Meter,
  ) {}

  /**
   * A finished board's own figure is never too low, but is too high in two cases, which this settles. Two wilds in one
   * run may each have a letter that suits, though no word has both. And of two WXYZAERDS only one may have the Key's
   * colours: the rules give them to the one that goes across, so the mirror image is tried too.
   */
  consider(board: Board): void {
    if (board.score <= this.score.total) return;
    for (const tiles of readingsOf(board)) {
      if (this.tryLayout(write(tiles, false)) && this.score.total < board.score)
        this.tryLayout(write(tiles, true));
      if (this.score.total >= board.score) return;
    }
  }

  private tryLayout(layout: string): boolean {
    const { table, roll, wordLists } = this.problem;
    this.meter.spent += STEPS_A_SCORING;
    const score = scoreHand(table, roll, layout, wordLists);
    if (score.ok && score.value.total > this.score.total) {
      this.layout = layout;
      this.score = score.value;
    }
    return score.ok;
  }
}
