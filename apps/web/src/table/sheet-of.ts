import type { GameSummary } from '@spellkeeper/game';

/** What a game is scored under: its board's id, which outlasts it, or a friendly's own. */
export function sheetOf(id: string, { board }: GameSummary): string {
  return board ? `${board.fixture}-${board.number}` : id;
}
