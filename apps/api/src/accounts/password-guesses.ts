import type { Database } from '@spellkeeper/database';
import { AttemptLimit } from './attempt-limit';

export function passwordGuesses(database: Database): AttemptLimit {
  return new AttemptLimit(database, 'passwords', 10, 5 * 60_000);
}

/** Guesses are counted for an account and an address together, so that a stranger cannot lock its owner out. */
export function guesserAt(address: string | null, email: string): string {
  return `${address} ${email}`;
}
