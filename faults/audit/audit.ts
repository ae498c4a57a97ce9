import { openDatabase } from '@spellkeeper/database';
import type { Journal } from '../play/journal';
import type { Stage } from '../stage/stage';
import { CHECKS, count, groupBy, type Stored } from './checks';

interface Breach {
  readonly promise: string;
  readonly how: string;
}

export interface Audit {
  readonly breaches: Breach[];
  readonly figures: Record<string, number>;
}

interface Verdict {
  readonly faults: { code: string; message: string; stream: string | null }[];
}

/** Holds what the players were told against what a stopped server has left. */
export async function audit(stage: Stage, journal: Journal): Promise<Audit> {
  const events = await readEvents(stage);
  const streams = groupBy(events, ({ stream }) => stream);
  const breaches = [
    ...journal.complaints.map((how) => ({ promise: 'play goes on', how })),
    ...Object.entries(CHECKS).flatMap(([promise, check]) =>
      [...check(streams, journal)].map((how) => ({ promise, how })),
    ),
    ...(await verify(stage)),
  ];
  const figures = {
    kills: stage.kills,
    'commands answered': new Set(journal.answers.map(({ commandId }) => commandId)).size,
    'sent again on purpose': journal.repeats,
    'tried again after an error': journal.retries,
    events: events.length,
    'seasons ended': count(events, 'SeasonEnded'),
    'games ended': count(events, 'GameEnded'),
    'outages recorded': count(events, 'ServersWereDown'),
    'clocks restored': count(events, 'ClockRestored'),
  };
  return { breaches, figures };
}

async function readEvents(stage: Stage): Promise<Stored[]> {
  const database = await openDatabase(stage.database);
  const reading = database.pool.query<Stored>('SELECT * FROM "Event" ORDER BY "position"');
  return (await reading.finally(() => database.close())).rows;
}

/** Follows every chain, plays every game again and folds every read model afresh. */
async function verify(stage: Stage): Promise<Breach[]> {
  const verifying = stage.launch(['verify', '--json']);
  await verifying.ended;
  if (!verifying.stdout) throw new Error(`The ledger could not be verified:\n${verifying.lastWords}`);
  const { faults }: Verdict = JSON.parse(verifying.stdout);
  return faults.map(({ code, message, stream }) => ({
    promise: code === 'read-model' ? 'read models equal a fresh fold' : 'every chain verifies',
    how: stream ? `${stream}: ${message}` : message,
  }));
}
