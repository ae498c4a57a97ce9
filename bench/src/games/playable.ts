import type { GameTypes } from '@spellkeeper/game';
import type { Terms } from '../../../apps/api/src/games/game-maker';

/** What the benchmark needs in order to play one of our games. */
export interface Playable<Types extends GameTypes = GameTypes> {
  /** For a game of about this many moves, with a clock, that never waits for the house. */
  terms(moves: number): Terms;
  /** The mutation that makes a move. It declares `$commandId`, `$game` and `$step`, and selects `...GameAnswer`. */
  request(move: Types['move']): { readonly mutation: string; readonly variables?: object };
}
