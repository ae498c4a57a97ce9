import type { BySide, Points, Verdict } from '../result';

// The facts that all standings are worked out from. A ruling replaces a fact, and never moves it in time.

/** A team, with the club that it belongs to. */
export interface Entry {
  readonly team: string;
  readonly club: string;
}

/** A player's figure of one kind in one game, such as their best hand. */
export interface PlayedFeat {
  readonly player: string;
  readonly kind: string;
  readonly value: number;
  readonly words: string | null;
  readonly part: string | null;
  /** Scored under house rules that change what things are worth. */
  readonly houseRules: boolean;
}

export interface PlayedSide {
  readonly players: readonly string[];
  readonly rank: number;
  /** Null in a friendly. */
  readonly entry: Entry | null;
}

/** A board or a friendly that was played out and counts. */
export interface PlayedGame {
  readonly id: string;
  /** The game that can be replayed. A result entered by hand has none. */
  readonly game: string | null;
  readonly rules: string;
  /** Orders it among all games. */
  readonly position: number;
  readonly at: number;
  readonly board: { readonly league: string; readonly season: string; readonly fixture: string } | null;
  readonly sides: readonly PlayedSide[];
  readonly feats: readonly PlayedFeat[];
}

/** A fixture whose result counts. */
export interface PlayedFixture {
  readonly id: string;
  readonly position: number;
  readonly entries: BySide<Entry>;
  readonly verdict: Verdict;
  readonly playOff: boolean;
  readonly boardPoints: BySide<number>;
}

export const HONOURS = ['champion', 'runner-up', 'promoted'] as const;

export interface Honour extends Entry {
  readonly kind: (typeof HONOURS)[number];
  readonly season: string;
  /** Null where the season has only one. */
  readonly division: string | null;
  readonly position: number;
}

export interface PlayedSeason {
  readonly id: string;
  readonly league: string;
  readonly matchPoints: Points;
  readonly fixtures: readonly PlayedFixture[];
  /** The boards whose results were entered by hand. */
  readonly entered: readonly PlayedGame[];
  /** Match points taken off. */
  readonly penalties: readonly { readonly team: string; readonly matchPoints: number }[];
  readonly honours: readonly Honour[];
}

/** One player's part in one game. */
export interface Appearance {
  readonly game: PlayedGame;
  readonly side: PlayedSide;
}

export function playersIn({ sides }: PlayedGame): string[] {
  return sides.flatMap(({ players }) => players);
}

export function inOrderOfPlay(one: PlayedGame, other: PlayedGame): number {
  return one.position - other.position;
}
