import { loadBackup, type DatabaseLocation, type LoadedBackup } from '@spellkeeper/database';
import { openForPlay } from '../server/application';

export async function restore(path: string, location: DatabaseLocation): Promise<LoadedBackup> {
  const loaded = await loadBackup(path, location);
  await (await openForPlay(location)).close();
  return loaded;
}
