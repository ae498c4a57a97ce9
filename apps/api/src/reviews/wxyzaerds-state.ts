import type { Game } from '@spellkeeper/game';
import { wxyzaerds, type WxyzaerdsState } from '@spellkeeper/wxyzaerds';

/** Null for a game of anything else. */
export function wxyzaerdsIn({ rules, play }: Game): WxyzaerdsState | null {
  // The host does not know its rules' types.
  return rules.name === wxyzaerds.name ? (play as WxyzaerdsState) : null;
}
