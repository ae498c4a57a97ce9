import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { JobStore, type QueuedJob } from './job-store';

export interface JobFailure {
  readonly id: string;
  readonly queue: string;
  readonly name: string;
  readonly attempts: number;
  readonly reason: string;
  readonly at: Date;
}

const MOST_LISTED = 100;
const LONGEST_REASON = 300;

/** Jobs that are waiting to be tried again. In the queue they are hard to find, among all the alarms. */
@Injectable()
export class JobFailures {
  constructor(
    private readonly database: Database,
    private readonly store: JobStore,
  ) {}

  async note(id: string, { queueName, name, attemptsMade }: QueuedJob, error: unknown): Promise<void> {
    // The first line alone: a library's message may go on to quote its arguments.
    const [line = ''] = String(error).replaceAll('\0', '').split('\n');
    const latest = { attempts: attemptsMade + 1, reason: line.slice(0, LONGEST_REASON), at: new Date() };
    await this.database.prisma.jobFailure.upsert({
      where: { id },
      create: { id, queue: queueName, name, ...latest },
      update: latest,
    });
  }

  async forget(id: string): Promise<void> {
    await this.database.prisma.jobFailure.deleteMany({ where: { id } });
  }

  /** Those that have failed most often come first. */
  list(): Promise<JobFailure[]> {
    const orderBy = [{ attempts: 'desc' }, { id: 'asc' }] as const;
    return this.database.prisma.jobFailure.findMany({ orderBy: [...orderBy], take: MOST_LISTED });
  }

  /**
   * Forgets each job that is not failing after all. One may be done with no failed attempt in its queue, if that was lost
   * or never heard of it. Another may be waiting for its hour to come again, since the clock was set back.
   */
  async sweep(): Promise<void> {
    for (const { queue, id } of await this.list()) {
      const job = await this.store.find(queue, id);
      if (!job || (job.data.at ?? 0) > Date.now()) await this.forget(id);
    }
  }

  count(): Promise<number> {
    return this.database.prisma.jobFailure.count();
  }

  /** Ends its wait. Nothing is needed if it is running again already, or done. */
  async retry(id: string): Promise<void> {
    const failure = await this.database.prisma.jobFailure.findUnique({ where: { id } });
    const job = failure && (await this.store.find(failure.queue, id));
    if (await job?.isDelayed()) await job?.promote();
  }
}
