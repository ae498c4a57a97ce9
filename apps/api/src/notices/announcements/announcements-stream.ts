import { event, type EventOf } from '@spellkeeper/decider/schema';
import type { StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

const events = {
  /** They are numbered from 1. `text` is the salted hash of the words. */
  AnnouncementMade: event({ number: z.int(), by: z.string(), text: z.string(), at: z.int() }),
  AnnouncementWithdrawn: event({ number: z.int() }),
};

export type AnnouncementEvent = EventOf<typeof events>;

export interface Announcement extends z.infer<typeof events.AnnouncementMade.schema> {
  readonly withdrawn: boolean;
}

/** Its id is a season's. */
export const announcementsStream: StreamType<readonly Announcement[], AnnouncementEvent> = {
  name: 'announcements',
  events,
  initial: [],
  evolve: (all, happened) =>
    happened.type === 'AnnouncementMade'
      ? [...all, { ...happened, withdrawn: false }]
      : all.map((one) => (one.number === happened.number ? { ...one, withdrawn: true } : one)),
};
