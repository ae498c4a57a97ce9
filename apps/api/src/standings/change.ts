/** A stretch of the ledger's positions. */
export interface Stretch {
  readonly gt: number;
  readonly lte: number;
}

/** A game or a season as it now stands, having changed in some stretch. */
export interface Change<Fact> {
  readonly id: string;
  /** The position of its latest change. */
  readonly position: number;
  /** The sample league that it belongs to, if any. */
  readonly sample: string | null;
  /** Its league, or the club in whose name it was played. */
  readonly circle: string | null;
  readonly fact: Fact;
}

/** All the fixtures of some seasons, and some others by their ids. */
export interface WantedFixtures {
  readonly seasons: readonly string[];
  readonly fixtures: readonly string[];
}
