export interface Shape {
  /** Of Wxyzaerds, each with 24 teams in two divisions. */
  readonly leagues: number;
  /** Each with four teams. */
  readonly wordplayLeagues: number;
  readonly swissTeams: number;
  /** Friendlies make up whatever the leagues leave of this. */
  readonly events: number;
}

/** The federation is the history ten times over. The first league is the same size in all three. */
export const SHAPES = {
  club: { leagues: 1, wordplayLeagues: 1, swissTeams: 40, events: 0 },
  history: { leagues: 4, wordplayLeagues: 1, swissTeams: 100, events: 100_000 },
  federation: { leagues: 40, wordplayLeagues: 10, swissTeams: 1_000, events: 1_000_000 },
} as const satisfies Record<string, Shape>;

export type WorldName = keyof typeof SHAPES;
