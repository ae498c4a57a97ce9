import type { DatabaseLocation } from '@spellkeeper/database';
import { inspect } from '../server/application';
import { Backlog } from './backlog';

/** Says how many games it reviewed. */
export function rebuildReviews(location: DatabaseLocation): Promise<number> {
  return inspect(location, (application) => application.get(Backlog).rebuild({ lane: 'request' }));
}
