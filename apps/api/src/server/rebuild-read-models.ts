import type { DatabaseLocation } from '@spellkeeper/database';
import { Ledger, Projections, type RebuildProgress } from '@spellkeeper/ledger';
import { openApplication } from './application';

/** Builds every read model again, and says from how many events. On a PostgreSQL server the site can stay up meanwhile. */
export async function rebuildReadModels(
  location: DatabaseLocation,
  onProgress?: (progress: RebuildProgress) => void,
): Promise<{ events: number }> {
  const application = await openApplication(location, { mode: 'inspect', botPauseMs: 0 });
  try {
    await application.get(Projections).rebuild(onProgress);
    return { events: await application.get(Ledger).head() };
  } finally {
    await application.close();
  }
}
