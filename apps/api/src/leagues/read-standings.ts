import type { DatabaseLocation } from '@spellkeeper/database';
import { openApplication } from '../server/application';
import { Standings, type SeasonStandings } from './standings';

/** The stored table of a season, or of the newest, with no job run and nothing added to the ledger. */
export async function readStandings(
  location: DatabaseLocation,
  season?: string,
): Promise<SeasonStandings | null> {
  const application = await openApplication(location, { mode: 'inspect', botPauseMs: 0 });
  try {
    return await application.get(Standings).of(season);
  } finally {
    await application.close();
  }
}
