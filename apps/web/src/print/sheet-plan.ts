import type { PrintedGameFragment } from '../graphql/generated/graphql';
import { figure } from '../ui/wording';
import type { Masthead } from './paper';

export interface Sitter {
  readonly seat: number;
  /** Null leaves room to write it in. */
  readonly name: string | null;
  readonly team: string | null;
}

/** What a scoresheet is drawn from. With no view, it is blank. */
export interface SheetPlan<View = PrintedGameFragment['view']> {
  readonly masthead: Masthead;
  /** In the order of their columns. */
  readonly players: readonly Sitter[];
  /** Hands of Wxyzaerds, or each player's turns as Wordplay's Moderator. */
  readonly length: number;
  readonly view: View | null;
  /** Who signs it. */
  readonly signatures: readonly string[];
}

/** Team-mates are put side by side. */
export function playersOf({ seats }: PrintedGameFragment, teams: readonly string[] = []): Sitter[] {
  return seats
    .toSorted((one, next) => one.side - next.side)
    .map(({ number, side, player }) => ({
      seat: number,
      name: player?.name ?? null,
      team: teams[side] ?? null,
    }));
}

export function lengthOf({ view }: PrintedGameFragment): number {
  const options = Object(view.options);
  return Number(view.__typename === 'WxyzaerdsView' ? options.hands : options.turnsAsModerator);
}

/** Null if there is no play to write on its sheet. */
export function playOf({ status, table, view }: PrintedGameFragment): SheetPlan['view'] {
  return status === 'WAITING' || table?.finalScores ? null : view;
}

/** How a game ended, if it has. */
export function resultOf({ status, voided, seats, table }: PrintedGameFragment): string | null {
  if (voided) return 'Void';
  if (status !== 'FINISHED') return status === 'PLAYING' ? 'Still in play' : null;
  const winners = seats.filter(({ won }) => won);
  const isShared = new Set(winners.map(({ side }) => side)).size !== 1;
  const result = isShared ? 'Tied' : `Won by ${winners.map(({ player }) => player?.name).join(' & ')}`;
  return table?.finalScores ? `${result} · Entered as ${table.finalScores.map(figure).join(' to ')}` : result;
}
