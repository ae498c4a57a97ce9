/** How one seat did, in whatever its game's review counts. */
export interface SeatMark {
  readonly seat: number;
  readonly achieved: number;
  readonly possible: number;
  /** False if more may have been possible. */
  readonly proved: boolean;
}

/** A percentage to one decimal place, rounded down so that only perfect play has 100. Null if there was nothing to find. */
export function accuracyOf({ achieved, possible }: SeatMark): number | null {
  return possible > 0 ? Math.max(0, Math.floor((1000 * achieved) / possible) / 10) : null;
}
