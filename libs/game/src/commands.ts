import type { Outage } from './clock';
import type { Ruling } from './decrees';
import type { GameTypes, Mover, WordLists } from './rules';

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
  /** The one command that a finished game takes. */
  | { readonly type: 'Rule'; readonly ruling: Ruling };

export interface GameContext {
  readonly now: number;
  /** The secret that the game committed to. */
  readonly seed: string;
  readonly wordLists: WordLists;
  readonly outages: readonly Outage[];
}
