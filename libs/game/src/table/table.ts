import type { HostEventOf } from '../events';
import type { GameTypes, Mover } from '../rules';
import type { GameSummary } from '../summary';

export type TableTerms = HostEventOf<'WentToTable'>['table'];

export type Confirmation = Omit<HostEventOf<'SheetConfirmed'>, 'type'>;

export type FinalScores = Omit<HostEventOf<'ScoresEntered'>, 'type'>;

/** How things stand in a game that is played in person, with one device keeping score. */
export interface Table extends TableTerms {
  readonly scorer: string | null;
  /** Entries made, and entries undone. It only rises, so it tells a stale entry even after an undo. */
  readonly step: number;
  /** At most one for each side. */
  readonly confirmations: readonly Confirmation[];
  /** If they were entered alone, in place of the play. */
  readonly finalScores: FinalScores | null;
}

/** Whatever a scorer can put on the sheet. */
export type TableEntry<Move = GameTypes['move']> =
  /** `value` is the device's contribution to the draws, if the server throws the dice. */
  | { readonly type: 'Start'; readonly value?: string }
  | { readonly type: 'Move'; readonly by: Mover; readonly move: Move }
  | { readonly type: 'Resign'; readonly seat: number }
  | ({ readonly type: 'Scores' } & FinalScores)
  /** Takes back the latest move or resignation that still stands. */
  | { readonly type: 'Undo' }
  /** A side has checked the sheet on the scorer's device. */
  | { readonly type: 'Confirm'; readonly side: number }
  | { readonly type: 'HandIn' };

export function tableOf(terms: TableTerms, scorer: string | null): Table {
  return { ...terms, scorer, step: 0, confirmations: [], finalScores: null };
}

/** Whether its dice were thrown at a real table, and typed in. */
export function isTyped({ table }: Pick<GameSummary, 'table'>): boolean {
  return table?.dice === 'typed';
}

/** Pass-and-play: the server draws, and the scorer's device moves for whichever person is awaited. */
export function isPassed({ table }: Pick<GameSummary, 'table'>): boolean {
  return table?.dice === 'drawn';
}

/** Who should be holding that device. Null while the game waits for a bot or the house. */
export function seatInHand({ turn, seats }: GameSummary): number | null {
  return turn?.seats.find((seat) => !seats[seat]?.bot) ?? null;
}

export function sidesOf({ seats }: GameSummary): number[] {
  return [...new Set(seats.map(({ side }) => side))].sort((one, other) => one - other);
}

/** Null if whoever keeps score is not playing. */
export function scorersSide({ table, seats }: GameSummary): number | null {
  return seats.find(({ player }) => player !== null && player === table?.scorer)?.side ?? null;
}

/** The sides that have yet to confirm a typed-in sheet. A scorer who plays stands behind it by handing it in. */
export function unconfirmedSides(summary: GameSummary): number[] {
  const confirmed = summary.table?.confirmations.map(({ side }) => side) ?? [];
  return sidesOf(summary).filter((side) => side !== scorersSide(summary) && !confirmed.includes(side));
}
