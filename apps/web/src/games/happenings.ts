import { LaterEventsDocument, type HappeningFragment } from '../graphql/generated/graphql';
import { Failure, type request } from '../graphql/request';

/** A game's events past a cursor, as far as whoever is asking may read them. */
export async function fetchHappenings(
  ask: typeof request,
  id: string,
  after: string | null,
): Promise<HappeningFragment[]> {
  const { game } = await ask(LaterEventsDocument, { id, after });
  if (!game) throw new Failure('There is no such game.');
  const { nodes, pageInfo } = game.events;
  return pageInfo.hasNextPage ? [...nodes, ...(await fetchHappenings(ask, id, pageInfo.endCursor))] : nodes;
}
