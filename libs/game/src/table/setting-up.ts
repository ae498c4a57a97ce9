import { accept, refuse, type Decision } from '@spellkeeper/decider';
import type { GameEvent } from '../events';
import type { Game } from '../game';
import { sidesOf } from './table';

export const NOT_AT_A_TABLE = refuse('not-at-table', 'This game is played online, so nobody keeps score.');
export const NO_BOTS_AT_A_TABLE = refuse('bot-at-table', 'A bot cannot throw real dice.');

/** An official's word is enough, and is given with no side. Otherwise every side must ask. */
export function sendToTable({ summary }: Game, side: number | null): Decision<GameEvent> {
  const { table, status, board, seats, askingForTable } = summary;
  if (table) return refuse('already-at-table', 'This game is at a table already.');
  if (!board) return refuse('not-a-board', 'Start a new friendly at a table instead.');
  if (status !== 'waiting') return refuse('game-started', 'This game has started online.');
  if (seats.some(({ bot }) => bot)) return NO_BOTS_AT_A_TABLE;
  const went = { type: 'WentToTable', table: { dice: 'typed', rollsRequired: false } };
  if (side === null) return accept(went);
  if (askingForTable.includes(side))
    return refuse('already-asked', 'Your side has asked already. It is for the other side to agree.');
  const asked = { type: 'TableAskedFor', side };
  return askingForTable.length + 1 < sidesOf(summary).length ? accept(asked) : accept(asked, went);
}

export function takeScoring({ summary: { table } }: Game, scorer: string): Decision<GameEvent> {
  if (!table) return NOT_AT_A_TABLE;
  if (table.scorer === scorer) return accept();
  // Whoever held a second device could read every rack.
  if (table.dice === 'drawn' && table.scorer !== null)
    return refuse('stays-on-device', 'Pass-and-play stays with whoever began it.');
  return accept({ type: 'ScorerNamed', scorer });
}
