import { refuse, type Refused } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import { seatOf, type GameSummary } from '@spellkeeper/game';
import type { Actor } from '../policy/actor';

/** It follows from the first game's, so that two players who ask at once cannot end up at different tables. */
export function rematchId(game: string): string {
  return sha256(`rematch/${game}`).slice(0, 18);
}

export function barToRematch(first: GameSummary | undefined, { playerIds }: Actor): Refused | null {
  if (first?.status === 'finished' && seatOf(first, playerIds) !== null) return null;
  return refuse('no-rematch', 'Only a player of a finished game can offer its rematch.');
}
