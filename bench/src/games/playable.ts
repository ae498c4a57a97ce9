import type { GameTypes } from '@spellkeeper/game';
import type { Terms } from '../../../apps/api/src/games/game-maker';

/** What the benchmark needs in order to play one of our games. */
export interface Playable<Types extends GameTypes = GameTypes> {
  readonly players: number;
  /** For a game of about this many moves, with a clock. */
  terms(moves: number): Terms;
  /** The only kind of move whose wait is reported, if not all. */
  readonly timed?: Types['move']['type'];
  /** The mutation that makes a move. */
  request(move: Types['move']): { readonly mutation: string; readonly variables?: object };
}

/** The text of a move's mutation, with any arguments of its own. */
export function mutation(name: string, declared = '', passed = ''): string {
  return `mutation ($commandId: ID!, $game: ID!, $step: Int! ${declared}) {
    ${name}(commandId: $commandId, game: $game, step: $step ${passed}) { ...GameAnswer }
  }`;
}
