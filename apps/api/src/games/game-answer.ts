import type { Outcome, Receipt } from '@spellkeeper/ledger';
import { answer, type Answer } from '../graphql/answer';

/** What GraphQL's `GameReceipt` and `GameUpdate` are resolved from. */
export type GameNews = Pick<Receipt, 'id' | 'version' | 'events'>;

export type GameAnswer = Answer<GameNews>;

export function gameAnswer(outcome: Outcome): Promise<GameAnswer> {
  return answer(outcome, 'GameReceipt', ({ id, version, events }) => ({ id, version, events }));
}
