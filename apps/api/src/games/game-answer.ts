import type { Outcome, Receipt } from '@spellkeeper/ledger';
import { refusalAnswer, type Answer } from '../graphql/answer';

/** What GraphQL's `GameReceipt` and `GameUpdate` are resolved from. */
export type GameNews = Pick<Receipt, 'id' | 'version' | 'events'>;

export type GameAnswer = Answer<GameNews>;

export function gameAnswer(outcome: Outcome): GameAnswer {
  if (!outcome.ok) return refusalAnswer(outcome.refusal);
  const { id, version, events } = outcome;
  // Creating a game can also name its players, in a stream of their own.
  return {
    __typename: 'GameReceipt',
    id,
    version,
    events: events.filter(({ stream }) => stream.startsWith('game/')),
  };
}
