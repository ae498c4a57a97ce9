import type { Transaction } from '@spellkeeper/ledger';

/** Long enough for a team to gather before a season, and short enough that an old group chat opens no doors. */
const LASTS_MS = 30 * 24 * 60 * 60_000;

export interface Offer {
  readonly value: string;
  readonly expiresAt: number;
}

/** Keeps the secret of an invitation for 30 days, in place of any earlier one. */
export function keepOffer(transaction: Transaction, id: string, value: string): void {
  transaction.keepSecret(id, `${transaction.now + LASTS_MS} ${value}`);
}

export function withdrawOffer(transaction: Transaction, id: string): void {
  transaction.keepSecret(id, '');
}

/** Null if what was stored has expired or been withdrawn. */
export function openOffer(stored: string | null): Offer | null {
  const [until, value] = stored?.split(' ') ?? [];
  const expiresAt = Number(until);
  return value && expiresAt > Date.now() ? { value, expiresAt } : null;
}
