import type { DatabaseLocation } from '@spellkeeper/database';
import { Ledger } from '@spellkeeper/ledger';
import { known } from '../leagues/records/league-tables';
import { Standings, type SeasonStandings } from '../leagues/standings';
import { newId } from '../ledger/new-id';
import { Heartbeat } from '../outages/heartbeat';
import { openApplication } from '../server/application';
import type { SamplePlan } from './create-sample';
import { Samples, type SampleProgress, type SampleRecord } from './samples';
import { unlessStuck } from './unless-stuck';

export interface Simulation extends SeasonStandings, SampleRecord {
  /** How many it added to the ledger. */
  readonly events: number;
}

/** Has bots play a whole season, as fast as they can. */
export async function simulate(
  location: DatabaseLocation,
  plan: Omit<SamplePlan, 'name'>,
  onProgress: (progress: SampleProgress) => void,
): Promise<Simulation> {
  const application = await openApplication(location, { mode: 'simulate', botPauseMs: 0 });
  try {
    const samples = application.get(Samples);
    const ledger = application.get(Ledger);
    // The record of an outage is no part of the season.
    await application.get(Heartbeat).outages();
    const before = await ledger.head();
    const season = await samples.begin(newId(), { ...plan, name: 'The Clockwork League' });
    await unlessStuck(application, samples.untilEnded(season, onProgress));
    return {
      ...(await known(application.get(Standings).of(season))),
      ...(await samples.record(season)),
      events: (await ledger.head()) - before,
    };
  } finally {
    await application.close();
  }
}
