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
