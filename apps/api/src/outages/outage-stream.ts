import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { Outage } from '@spellkeeper/game';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const events = { ServersWereDown: event({ from: z.int(), to: z.int() }) };

/** There is one such stream, with this id. */
export const OUTAGES = 'all';

export const outageStream: StreamType<readonly Outage[], EventOf<typeof events>> = {
  name: 'outages',
  events,
  initial: [],
  evolve: (outages, { from, to }) => [...outages, { from, to }],
};
