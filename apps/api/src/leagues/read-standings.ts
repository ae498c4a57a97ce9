import type { DatabaseLocation } from '@spellkeeper/database';
import { inspect } from '../server/application';
import { Standings, type SeasonStandings } from './standings';

/** The stored table of a season, or of the newest, with no job run and nothing added to the ledger. */
export function readStandings(location: DatabaseLocation, season?: string): Promise<SeasonStandings | null> {
  return inspect(location, (application) => application.get(Standings).of(season));
}
