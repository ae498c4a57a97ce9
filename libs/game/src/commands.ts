import type { Outage } from './clock';
import type { Ruling } from './decrees';
import type { GameTypes, Mover, WordLists } from './rules';
import type { TableEntry } from './table/table';

export type GameCommand =
  /** Takes an empty seat if the player has none, and says that they are ready. */
  | { readonly type: 'JoinGame'; readonly player: string; readonly value: string; readonly guest?: true }
  | { readonly type: 'LeaveGame'; readonly seat: number }
  | { readonly type: 'AddBot'; readonly player: string }
  /** Starts without those who are not ready, whose clocks then run. */
  | { readonly type: 'StartGame' }
  | { readonly type: 'CancelGame' }
  | { readonly type: 'MakeMove'; readonly by: Mover; readonly step: number; readonly move: GameTypes['move'] }
  | { readonly type: 'Resign'; readonly seat: number }
  /** Gives back downtime, and ends the turn if its time has run out. */
  | { readonly type: 'CheckClock' }
  | { readonly type: 'TakeHouseTurn' }
  /** For a game restored from a backup: it may have ended since, and revealed its seed. */
  | { readonly type: 'RenewSeed'; readonly commitment: string }
  /** `side` is the one that asks, or null for an official. */
  | { readonly type: 'SendToTable'; readonly side: number | null }
  | { readonly type: 'TakeScoring'; readonly scorer: string }
  /** `step` is the table's, here and in a confirmation. */
  | { readonly type: 'ScoreAtTable'; readonly step: number; readonly entry: TableEntry }
  /** A finished game takes only these two. */
  | { readonly type: 'ConfirmSheet'; readonly step: number; readonly side: number }
  | { readonly type: 'Rule'; readonly ruling: Ruling };

export interface GameContext {
  readonly now: number;
  /** The secret that the game committed to. */
  readonly seed: string;
  readonly wordLists: WordLists;
  readonly outages: readonly Outage[];
}
