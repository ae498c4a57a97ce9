import type { GameKind } from './game-kind';
import { wordplayKind } from './wordplay/wordplay-kind';
import { wxyzaerdsKind } from './wxyzaerds/wxyzaerds-kind';

/**
 * Every game on offer. Stored games need the version of the rules that they pinned, so an old one stays in this list.
 * Leagues prefer an earlier game to a later: for their default boards, and for spread when they mix games.
 */
export const GAME_KINDS: readonly GameKind[] = [wxyzaerdsKind, wordplayKind];

/** The newest version of a game, or the one given. */
export function kindOf(name: string, version?: number): GameKind {
  const kind = GAME_KINDS.findLast(
    ({ rules }) => rules.name === name && rules.version === (version ?? rules.version),
  );
  if (!kind) throw new Error(`There is no game called ${name}.`);
  return kind;
}
