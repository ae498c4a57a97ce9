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
  async list(): Promise<JobFailure[]> {
    const orderBy = [{ attempts: 'desc' }, { id: 'asc' }] as const;
    const noted = await this.database.prisma.jobFailure.findMany({
      orderBy: [...orderBy],
      take: MOST_LISTED,
    });
    const jobs = await Promise.all(noted.map(({ queue, id }) => this.store.find(queue, id)));
    // One that was lost with its queue, and then done at the first attempt, was never forgotten.
    await Promise.all(noted.filter((_, place) => !jobs[place]).map(({ id }) => this.forget(id)));
    return noted.filter((_, place) => jobs[place]);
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
