import { NO_SUCH_SEASON } from '@spellkeeper/competition';
import type { DatabaseLocation } from '@spellkeeper/database';
import { valid, type Checked } from '@spellkeeper/decider';
import type { RecordFile } from '../records/records';
import { inspect } from '../server/application';
import { Bundles } from './bundles';

export async function exportBundle(location: DatabaseLocation, season: string): Promise<Checked<RecordFile>> {
  const bundle = await inspect(location, (application) => application.get(Bundles).of(season));
  return bundle ? valid(bundle) : NO_SUCH_SEASON;
}
