import type { Receipt } from '@spellkeeper/ledger';
import { placeOfBoard, placeOfFixture } from '../leagues/ids';

export function disputeId(docket: string, dispute: number): string {
  return `${docket}-d${dispute}`;
}

/** As games and fixtures know it. */
export function rulingId(docket: string, dispute: number, ruling: number): string {
  return `${disputeId(docket, dispute)}-r${ruling}`;
}

/** Text that is not a dispute's id gives a place where there is no dispute. */
export function placeOfDispute(id: string): { docket: string; dispute: number } {
  const [, docket = '', dispute = 0] = /^([\w-]+)-d([1-9]\d*)$/.exec(id) ?? [];
  return { docket, dispute: Number(dispute) };
}

/** For the id of a board, or of any game. */
export function docketOf(id: string): string {
  return placeOfBoard(id)?.fixture ?? id;
}

/** Null for a friendly's docket. */
export function seasonOfDocket(id: string): string | null {
  return placeOfFixture(id).season || null;
}

/** The number of the dispute that a docket's command was about. Deadlines of others may be passed before and after. */
export function disputeIn({ events }: Receipt): number {
  const done = events.findLast(({ body }) => 'dispute' in body && 'by' in body);
  return Number(done?.body.dispute);
}
