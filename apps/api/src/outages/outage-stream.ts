import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { Outage } from '@spellkeeper/game';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const events = {
  ServersWereDown: event({ from: z.int(), to: z.int() }),
  ServersClockWentBack: event({ from: z.int(), to: z.int() }),
};

/** There is one such stream, with this id. */
export const OUTAGES = 'all';

export const outageStream: StreamType<readonly Outage[], EventOf<typeof events>> = {
  name: 'outages',
  events,
  initial: [],
  evolve: (outages, { type, from, to }) =>
    type === 'ServersWereDown' ? [...outages, { from, to }] : until(outages, to),
};

/** The later hours are about to be lived again, and the outages must stay in order of time. */
function until(outages: readonly Outage[], moment: number): Outage[] {
  return outages
    .filter(({ from }) => from < moment)
    .map(({ from, to }) => ({ from, to: Math.min(to, moment) }));
}
