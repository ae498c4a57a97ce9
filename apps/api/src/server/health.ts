import type { ServerResponse } from 'node:http';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { JobQueue } from '../jobs/job-queue';
import type { Application } from './application';

/** 200 while the database answers and every projection and process is moving, and otherwise 503 with the reason. */
export async function answerHealth(application: Application, response: ServerResponse): Promise<void> {
  const reachable = await application
    .get(Ledger)
    .head()
    .then(
      () => true,
      () => false,
    );
  const stopped = [application.get(Projections), application.get(JobQueue)].some(
    (part) => part.failures().length > 0,
  );
  const status = !reachable ? 'database-unreachable' : stopped ? 'stopped-at-an-event' : 'ok';
  response.writeHead(status === 'ok' ? 200 : 503, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
  });
  response.end(JSON.stringify({ status }));
}
