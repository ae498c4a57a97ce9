import type { Checked, Refusal } from '@spellkeeper/decider';
import type { Outcome, Receipt } from '@spellkeeper/ledger';

/** A member of a mutation's result union. */
export type Answer<Result> = (Result & { __typename: string }) | (Refusal & { __typename: 'Refusal' });

export function refusalAnswer(refusal: Refusal): Answer<never> {
  return { __typename: 'Refusal', ...refusal };
}

/** Turns an outcome into a mutation's result: a `Refusal`, or the named type made from the receipt. */
export async function answer<Result extends object>(
  outcome: Outcome,
  typeName: string,
  result: (receipt: Receipt) => Result | Promise<Result>,
): Promise<Answer<Result>> {
  return outcome.ok ? { ...(await result(outcome)), __typename: typeName } : refusalAnswer(outcome.refusal);
}

/** The same for a change that is made outside the ledger. */
export function checkedAnswer<Result extends object>(
  checked: Checked<Result>,
  typeName: string,
): Answer<Result> {
  return checked.ok ? { ...checked.value, __typename: typeName } : refusalAnswer(checked.refusal);
}
