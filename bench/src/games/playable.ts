import type { GameTypes } from '@spellkeeper/game';
import type { Terms } from '../../../apps/api/src/games/game-maker';

/** What the benchmark needs in order to play one of our games. */
export interface Playable<Types extends GameTypes = GameTypes> {
  readonly rules: string;
  readonly players: number;
  /** For a game of about this many moves, with a clock. */
  terms(moves: number): Omit<Terms, 'rules'>;
  /** The mutation that makes a move. */
  request(move: Types['move']): { readonly mutation: string; readonly variables?: object };
}

/** The text of a move's mutation, with any arguments of its own. */
export function mutation(name: string, declared = '', passed = ''): string {
  return `mutation ($commandId: ID!, $game: ID!, $step: Int! ${declared}) {
    ${name}(commandId: $commandId, game: $game, step: $step ${passed}) { ...GameAnswer }
  }`;
}
