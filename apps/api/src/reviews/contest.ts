import type { GameSummary } from '@spellkeeper/game';

const DAY = 24 * 60 * 60_000;

/** People play against people, or for a team. It need not be rated. */
export function isCompetitive({ seats, board }: GameSummary): boolean {
  const sides = new Set(seats.filter(({ bot }) => !bot).map(({ side }) => side));
  return sides.size > (board ? 0 : 1);
}

/** A friendly with no clock stays in progress for ever if its players walk away. */
function isLeftFor(ms: number, { board, turn }: GameSummary, now: number): boolean {
  return !board && turn?.deadline === null && now - turn.since > ms;
}

/** Those at a table were seated unasked, and only the scorer can end their game. */
export function barsItsPlayers(summary: GameSummary, now: number): boolean {
  return !(summary.table && isLeftFor(DAY, summary, now));
}

/** Forgotten hands pile up, and between them would come to resemble most rolls. */
export function isForgotten(summary: GameSummary, now: number): boolean {
  return isLeftFor(7 * DAY, summary, now);
}
