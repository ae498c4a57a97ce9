import { ACROSS, CLOSED, type Board, type Laid } from './board';
import type { Ceilings } from './ceilings';
import { countOf, withDie, type Face } from './faces';

/** Points that might each be won, of which only so many can be. */
class Gains {
  private sum = 0;
  private greatest = 0;

  reset(): void {
    this.sum = this.greatest = 0;
  }

  add(points: number, times: number): void {
    this.sum += points * times;
    if (points > this.greatest) this.greatest = points;
  }

  atMost(count: number): number {
    return Math.min(this.sum, count * this.greatest);
  }
}

/** More than any layout has. */
const MANY = 100;

/** What a board could still come to. One is used over and over, as this is the search's hottest code. */
export class Outlook {
  /** The open die that stands to gain most, if any can still be crossed. */
  likeliest: Laid | undefined;
  private readonly rows: number[] = [];
  private readonly across = new Gains();
  private readonly down = new Gains();
  private readonly junctions = new Gains();

  constructor(
    private readonly faces: readonly Face[],
    private readonly shortestRun: number,
  ) {}

  /**
   * No layout that grows from the board scores more than this. Runs already laid keep their letters, so only these change:
   *
   * 1. An open die may be crossed once. That run is made from `diceFor` it, so the die gets at most that set's ceiling
   *    there, and its extra in the run that it has. If no such run exists, and it needs one, the board leads nowhere.
   * 2. A free die may join one run, or two. Each is made from free dice alone or passes through an open die, so the
   *    highest ceiling of those sets covers it.
   * 3. The Cobra's bonus may come, if it has not, from one of the same sets.
   *
   * Unless two open dice are within reach of each other, a new run has one laid die at most and takes the rest from the
   * free dice, which runs in the same direction cannot share. That limits the new runs in each direction. Each crosses
   * one open die at most, and a junction of free dice needs a pair of them, one each way, which share only that die.
   */
  bound(board: Board, ceilings: Ceilings): number {
    const { across, down, junctions, rows } = this;
    const { free } = board;
    const spare = countOf(free);
    const fewest = this.shortestRun - 1;
    let runsAcross = Math.floor(spare / fewest);
    let runsDown = runsAcross;
    let sets = 0;
    let greatest = -1;
    rows[sets++] = ceilings.rowOf(free);
    across.reset();
    down.reset();
    junctions.reset();
    this.likeliest = undefined;

    for (const die of board.laid) {
      if (die.open === CLOSED || !board.hasRoom(die)) continue;
      const { face, open, rate } = die;
      const dice = board.diceFor(die, spare);
      const row = ceilings.rowOf(dice);
      if (!ceilings.canUse(row, face)) {
        if (board.dieAt(die.square + open)) return -Infinity;
        continue;
      }
      rows[sets++] = row;
      const gain = ceilings.crossed(row, face) + (rate.extra[face.id] ?? 0);
      (open === ACROSS ? across : down).add(gain, 1);
      if (dice !== withDie(free, face)) {
        if (open === ACROSS) runsAcross = MANY;
        else runsDown = MANY;
      }
      if (gain > greatest) {
        greatest = gain;
        this.likeliest = die;
      }
    }

    let bonus = board.bonus;
    for (let set = 0; set < sets; set++) bonus = Math.max(bonus, ceilings.bonus(rows[set] ?? 0));
    let bound = board.score + bonus - board.bonus + across.atMost(runsAcross) + down.atMost(runsDown);

    for (const face of this.faces) {
      if ((free & face.dice) === 0) continue;
      let alone = 0;
      let crossed = 0;
      for (let set = 0; set < sets; set++) {
        alone = Math.max(alone, ceilings.alone(rows[set] ?? 0, face));
        crossed = Math.max(crossed, ceilings.crossed(rows[set] ?? 0, face));
      }
      const count = countOf(free & face.dice);
      bound += alone * count;
      junctions.add(2 * crossed - alone, count);
    }
    const tooFew = runsAcross < MANY && runsDown < MANY && spare < 2 * fewest - 1;
    return bound + junctions.atMost(tooFew ? 0 : runsAcross * runsDown);
  }
}
