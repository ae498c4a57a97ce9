import { event, type EventOf } from '@spellkeeper/decider/schema';
import { on, type Reaction, type Rows, type StreamType } from '@spellkeeper/ledger';
import { z } from 'zod';

export const VISIBILITIES = ['public', 'unlisted', 'members'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

const events = { VisibilitySet: event({ of: z.enum(['Club', 'League']), visibility: z.enum(VISIBILITIES) }) };

export type VisibilityEvent = EventOf<typeof events>;

/** Who may see one club or league, whose id it shares. */
export const visibilityStream: StreamType<Visibility, VisibilityEvent> = {
  name: 'visibility',
  events,
  initial: 'public',
  evolve: (_, { visibility }) => visibility,
};

/** Part of the projection that owns the table. */
export function visibilityRows(table: VisibilityEvent['of']): Reaction<Rows> {
  return on(visibilityStream, {
    VisibilitySet({ of, visibility }, rows: Rows, { id }) {
      if (of === table) rows.update(table, id, { visibility });
    },
  });
}
