export type Booking = readonly [player: string, team: string];

const NONE: readonly Booking[] = [];
const indexes = new WeakMap<readonly Booking[], ReadonlyMap<string, string>>();

/**
 * The team that each player has been booked for in a round. A round keeps only a list, since copying a map at each
 * booking was most of the cost of folding a large season.
 */
export function bookingsIn(round?: { readonly bookings: readonly Booking[] }): ReadonlyMap<string, string> {
  const list = round?.bookings ?? NONE;
  const index = indexes.get(list) ?? new Map(list);
  indexes.set(list, index);
  return index;
}
