import type { Fixture, FixtureMishap } from '@spellkeeper/competition';
import { valid, type Checked } from '@spellkeeper/decider';
import type { Transaction } from '@spellkeeper/ledger';
import { checkProse } from '../ledger/check-prose';

/** The same request, with the hash of its reason in place of the words. */
export function withReasonKept<Request extends { readonly reason: string }>(
  transaction: Transaction,
  request: Request,
): Checked<Request> {
  const reason = checkProse(request.reason, 'A reason');
  return reason.ok ? valid({ ...request, reason: transaction.keepProse(reason.value) }) : reason;
}

/** Scores that come with no reason need none, unless they stop a game that is under way. A forfeit always does. */
export function isPlainResult(request: FixtureMishap, fixture: Fixture | null): boolean {
  if (request.type !== 'EnterResults' || request.reason.trim() !== '') return false;
  if (!('results' in request)) return false;
  return request.results.every(({ board, gamePoints }) => gamePoints && !fixture?.boards[board - 1]?.started);
}
