import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const ids = z.array(z.string()).readonly();

const events = { PersonLeft: event({ number: z.int(), guestIds: ids, claimedIds: ids }) };

export type PersonLeft = EventOf<typeof events>;

/** Its id is a player's, or that of an entrant's team which nobody ever joined. */
export const departureStream: StreamType<PersonLeft | null, PersonLeft> = {
  name: 'departure',
  events,
  initial: null,
  evolve: (_, left) => left,
};

/** What is shown in place of a name. The number tells two of them apart in a table. */
export function standInName({ number }: PersonLeft): string {
  return `Former player ${number}`;
}
