/** How long a search may go on: until either runs out. */
export interface Budget {
  /** A count of the work done, so the answer is the same on any machine. */
  readonly steps?: number;
  readonly isTimeUp?: () => boolean;
}

/** A step is about the work of trying one run on the board, or of checking this many sets of dice. */
export const SIFTED_A_STEP = 32;

const STEPS_BETWEEN_GLANCES = 2_000;

/** Counts a search's steps against its budget. */
export class Meter {
  spent = 0;
  private nextGlance = STEPS_BETWEEN_GLANCES;
  private timeIsUp = false;

  constructor(private readonly budget: Budget = {}) {}

  /** Once true, always true. */
  get isSpent(): boolean {
    if (this.spent >= this.nextGlance) {
      this.nextGlance = this.spent + STEPS_BETWEEN_GLANCES;
      this.timeIsUp ||= this.budget.isTimeUp?.() ?? false;
    }
    return this.timeIsUp || this.spent >= (this.budget.steps ?? Infinity);
  }
}
