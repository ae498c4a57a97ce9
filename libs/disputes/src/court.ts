import type { Outage } from '@spellkeeper/game';

export interface Party {
  readonly player: string;
  readonly side: number;
}

/** The people and the terms of one fixture or friendly, as they are now. */
export interface Court {
  /** Null for a friendly, which has no officials. */
  readonly officials: {
    readonly moderator: string | null;
    readonly organiser: string;
    readonly deputies: readonly string[];
  } | null;
  /** Those who may dispute and answer: whoever had a seat, and the captains. */
  readonly parties: readonly Party[];
  /** Those who speak for a side: its captain, or null if it has none. In a friendly, every player but a bot. */
  readonly captains: readonly { readonly player: string | null; readonly side: number }[];
  /** Everyone else in either team. */
  readonly teamMates: readonly string[];
  readonly disputeWindowSeconds: number;
  readonly rulingWindowSeconds: number;
  /** Of the fixture's result. Null while it has none, and for a friendly. */
  readonly revision: number | null;
  readonly cancelled: boolean;
}

export interface DocketContext extends Court {
  readonly now: number;
  readonly outages: readonly Outage[];
}

export function partyOf({ parties }: Court, player: string): Party | undefined {
  return parties.find((party) => party.player === player);
}

export function sidesCaptainedBy({ captains }: Court, player: string): number[] {
  return captains.filter((captain) => captain.player === player).map(({ side }) => side);
}

export function hasInterest(court: Court, player: string): boolean {
  return court.teamMates.includes(player) || partyOf(court, player) !== undefined;
}

export function rulingDeadline({ now, rulingWindowSeconds }: DocketContext): number {
  return now + rulingWindowSeconds * 1000;
}
