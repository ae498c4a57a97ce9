import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const events = {
  PlayerRenamed: event({}),
  /** Its code is a secret, and replaces any earlier one. */
  NameOffered: event({}),
  NameOfferWithdrawn: event({}),
  NameErased: event({}),
  NameTaken: event({ account: z.string() }),
};

export type ClaimEvent = EventOf<typeof events>;

/** What becomes of one player who was added by name alone. Its state is whoever has claimed the name. */
export const claimStream: StreamType<string | null, ClaimEvent> = {
  name: 'claim',
  events,
  initial: null,
  evolve: (account, event) => (event.type === 'NameTaken' ? event.account : account),
};
