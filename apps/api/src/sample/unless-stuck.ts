import { setTimeout as sleep } from 'node:timers/promises';
import { StartupError } from '@spellkeeper/database';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { JobFailures } from '../jobs/job-failures';
import { JobQueue } from '../jobs/job-queue';
import type { Application } from '../server/application';

// Time for a job to be tried six times, and for a database to restart.
const PATIENCE_MS = 10_000;

/** Waits for something that jobs bring about. They are tried for ever, so this gives up once one fails and nothing else moves. */
export async function unlessStuck(
  application: Pick<Application, 'get'>,
  work: Promise<void>,
  patienceMs = PATIENCE_MS,
): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, watch(application, patienceMs, done.signal)]).finally(() => done.abort());
}

async function watch(
  { get }: Pick<Application, 'get'>,
  patienceMs: number,
  signal: AbortSignal,
): Promise<never> {
  const { feed } = get(Ledger);
  const since = new Date();
  for (;;) {
    const { position } = feed;
    await sleep(patienceMs, null, { signal });
    if (feed.position > position) continue;
    const failing = (await get(JobFailures).list()).filter(({ at, attempts }) => at >= since && attempts > 1);
    const [cause] = [
      ...get(Projections).failures(),
      ...get(JobQueue).failures(),
      ...failing.map(({ name, reason }) => `The job ${name} keeps failing: ${reason}`),
    ];
    if (cause) throw new StartupError(`The season cannot go on. ${cause}`);
  }
}
