import { at } from '@spellkeeper/decider';
import type { Job } from '@spellkeeper/ledger';

export const BUNDLE = 'bundle';

/** Several jobs of one kind, which the queue holds as one. */
export interface Bundle {
  readonly name: string;
  readonly jobs: readonly Pick<Job, 'id' | 'data'>[];
}

const LARGEST = 25;

/** Packs the jobs that come in crowds, such as a large round's, since the queue costs more than each of them does. */
export function bundled(jobs: readonly Job[]): Job[] {
  const mayShare = (job: Job): boolean => job.type.bundled === true && job.at === null;
  const packed = jobs.filter((job) => !mayShare(job));
  for (const type of new Set(jobs.filter(mayShare).map(({ type }) => type))) {
    const waiting = jobs.filter((job) => job.type === type && mayShare(job));
    while (waiting.length > 0) packed.push(asOne(waiting.splice(0, LARGEST)));
  }
  return packed;
}

function asOne(jobs: readonly Job[]): Job {
  const first = at(jobs, 0);
  if (jobs.length === 1) return first;
  const { name, queue } = first.type;
  const data: Bundle = { name, jobs: jobs.map(({ id, data }) => ({ id, data })) };
  // Whoever reads the same stretch of the ledger again makes the same bundle, and any other has another name.
  const id = `${first.id}-to-${at(jobs, jobs.length - 1).id}`;
  return { id, type: { name: BUNDLE, queue }, data, at: null };
}
