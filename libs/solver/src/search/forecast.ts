import { sum } from '@spellkeeper/decider';
import { CLOSED, type Board } from './board';
import { countOf, withDie, type Face } from './faces';
import type { Piece } from './pieces';

// These were tuned on seeded rolls of eighteen dice. They steer the beam search, and no proof rests on them.
const CHANCE_OF_BEST_RUN = 0.3;
const WORTH_WHILE_FREE = 0.2;
const WORTH_OF_JUNCTION = 0.7;
const JUNCTIONS_A_FREE_DIE = 0.8;
const FADING = 0.85;
const WORTH_OF_OPEN_WIZARDRY = 0.075;
const DICE_TO_CROSS_FREELY = 8;
const JUNCTIONS_IN_A_BLOCK = 2.5;

/** Guesses what a layout will come to, for comparing it with others of as many dice. */
export class Forecast {
  /** What a layout with dice side by side may gain by being finished. */
  readonly blockAllowance: number;
  /** By face: its likely share of a run in which it is crossed. */
  private readonly likely: number[];

  constructor(
    private readonly faces: readonly Face[],
    pieces: readonly Piece[],
  ) {
    const plain = faces.map(() => 0);
    const most = faces.map(() => 0);
    for (const { faces: row, rate } of pieces) {
      for (const { id } of row) {
        const share = (rate.alone[id] ?? 0) + (rate.extra[id] ?? 0);
        most[id] = Math.max(most[id] ?? 0, share);
        if (rate.multiplier === 1) plain[id] = Math.max(plain[id] ?? 0, share);
      }
    }
    this.likely = plain.map((share, id) => share + CHANCE_OF_BEST_RUN * ((most[id] ?? 0) - share));
    this.blockAllowance = (JUNCTIONS_IN_A_BLOCK * sum(this.likely)) / faces.length;
  }

  /** Its score, something for each free die, and junctions on as many of its dearest dice as seem likely. */
  of(board: Board): number {
    const spare = countOf(board.free);
    const wizardry = spare > 1 ? WORTH_OF_OPEN_WIZARDRY * Math.min(spare, DICE_TO_CROSS_FREELY) : 0;
    let forecast = board.score;
    let crossable = board.free;
    for (const die of board.laid) {
      if (die.open === CLOSED || !board.hasRoom(die)) continue;
      crossable = withDie(crossable, die.face);
      if (die.rate.multiplier > 1) forecast += wizardry * (die.rate.extra[die.face.id] ?? 0);
    }

    let junctions = spare * JUNCTIONS_A_FREE_DIE;
    let worth = WORTH_OF_JUNCTION;
    for (const { id, dice } of this.faces) {
      const likely = this.likely[id] ?? 0;
      forecast += countOf(board.free & dice) * WORTH_WHILE_FREE * likely;
      for (let count = countOf(crossable & dice); count > 0 && junctions > 0; count--, junctions--) {
        forecast += Math.min(1, junctions) * worth * likely;
        worth *= FADING;
      }
    }
    return forecast;
  }
}
