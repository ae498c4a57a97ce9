import { event, type EventOf } from '@spellkeeper/decider/schema';
import { on, type Reaction, type Rows, type StreamType, type Transaction } from '@spellkeeper/ledger';
import { z } from 'zod';

export const VISIBILITIES = ['public', 'unlisted', 'members'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** Whether the one lets fewer people in than the other. */
export function isCloser(one: Visibility, other: Visibility): boolean {
  return VISIBILITIES.indexOf(one) > VISIBILITIES.indexOf(other);
}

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

/** As part of another command. Says whether any was not so already. */
export async function setClubs(
  transaction: Transaction,
  clubs: readonly string[],
  visibility: Visibility,
): Promise<boolean> {
  const each = [...new Set(clubs)];
  const present = await Promise.all(each.map((club) => transaction.read(visibilityStream, club)));
  const changing = each.filter((_, index) => present[index] !== visibility);
  for (const club of changing)
    transaction.append(visibilityStream, club, [{ type: 'VisibilitySet', of: 'Club', visibility }]);
  return changing.length > 0;
}

/** Clubs that are founded for a league would otherwise show a private league's teams and players to everyone. */
export async function asPrivateAs(
  transaction: Transaction,
  league: string,
  newClubs: readonly string[],
): Promise<void> {
  const visibility = await transaction.read(visibilityStream, league);
  if (visibility !== 'public') await setClubs(transaction, newClubs, visibility);
}
