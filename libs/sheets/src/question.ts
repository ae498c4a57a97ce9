interface Choice {
  readonly id: string;
  readonly label: string;
}

/** Something in a file that only its sender can settle. The same file always gives it the same `id`. */
export interface Question {
  readonly id: string;
  readonly text: string;
  readonly choices: readonly Choice[];
}

/** Gives the id of the choice that was made. Until one is, it gives the first, so that reading can go on. */
export type Ask = (question: Question) => string;
