import type { GameSummary, Viewer } from '@spellkeeper/game';
import type { CompanyFragment } from '../graphql/generated/graphql';
import { count, listOf } from '../ui/wording';
import type { LeagueBoard } from './load-game';

export function seatNames({ seats }: CompanyFragment): string[] {
  return seats.map(({ player }) => player?.name ?? 'Empty seat');
}

export function viewerOf({ viewer }: CompanyFragment): Viewer {
  return viewer.seat ?? (viewer.moderates ? 'moderator' : null);
}

export function teamName(board: LeagueBoard, side: number): string {
  return board.fixture[side === 0 ? 'home' : 'away'].name;
}

export function seatsOfSide({ seats }: GameSummary, side: number): number[] {
  return [...seats.keys()].filter((seat) => seats[seat]?.side === side);
}

/** The players of a side. */
export function sideName(summary: GameSummary, names: readonly string[], side: number): string {
  return listOf(seatsOfSide(summary, side).flatMap((seat) => names[seat] ?? []));
}

export function gameName(company: CompanyFragment, board: LeagueBoard | null): string {
  const names = seatNames(company);
  if (board && names.length > 2) return `${board.fixture.season.league.name}, board ${board.number}`;
  if (names.length === 1) return `${names[0]}, solo`;
  if (names.length === 2 && company.seats.every(({ player }) => player)) return names.join(' v ');
  return `A friendly for ${count(names.length, 'player')}`;
}

export function replayAddress(id: string, step: number): string {
  return `/games/${id}/replay?step=${step}`;
}
