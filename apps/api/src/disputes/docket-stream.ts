import { docketRules, type Docket, type DocketEvent } from '@spellkeeper/disputes';
import { docketEvents } from '@spellkeeper/disputes/schema';
import type { StreamType } from '@spellkeeper/ledger';

/** Its id is a fixture's, or a friendly's. */
export const docketStream: StreamType<Docket, DocketEvent> = {
  name: 'docket',
  events: docketEvents,
  initial: docketRules.initial,
  evolve: docketRules.evolve,
};
