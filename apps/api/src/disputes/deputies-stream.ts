import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const events = {
  DeputyNamed: event({ player: z.string() }),
  DeputyRemoved: event({ player: z.string() }),
};

export type DeputyEvent = EventOf<typeof events>;

/** Its id is a league's. */
export const deputiesStream: StreamType<readonly string[], DeputyEvent> = {
  name: 'deputies',
  events,
  initial: [],
  evolve: (deputies, { type, player }) =>
    type === 'DeputyNamed' ? [...deputies, player] : deputies.filter((deputy) => deputy !== player),
};
