import type { Game } from '@spellkeeper/game';
import type { GameKind } from './game-kind';
import { wxyzaerdsKind } from './wxyzaerds/wxyzaerds-kind';

const GAME_KINDS: readonly GameKind[] = [wxyzaerdsKind];

export function kindOf(game: Game): GameKind {
  const kind = GAME_KINDS.find(({ rules }) => rules === game.rules);
  if (!kind) throw new Error(`The site has no board for ${game.rules.name}.`);
  return kind;
}

export const RULEBOOKS = GAME_KINDS.map(({ rules }) => rules);
