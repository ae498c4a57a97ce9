import type { DatabaseLocation } from '@spellkeeper/database';
import { Ledger, Projections, type RebuildProgress } from '@spellkeeper/ledger';
import { inspect } from './application';

/** Builds every read model again, and says from how many events. On a PostgreSQL server the site can stay up meanwhile. */
export function rebuildReadModels(
  location: DatabaseLocation,
  onProgress?: (progress: RebuildProgress) => void,
): Promise<{ events: number }> {
  return inspect(location, async (application) => {
    await application.get(Projections).rebuild(onProgress);
    return { events: await application.get(Ledger).head() };
  });
}
