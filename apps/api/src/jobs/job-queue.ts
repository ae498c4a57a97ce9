import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Ledger, Processes, type Job, type JobType, type Process, type Rehearsal } from '@spellkeeper/ledger';
import {
  createPostgresBackend,
  Queue,
  setDefaultBackendFactory,
  Worker,
  type Job as QueuedJob,
} from 'bullmq';
import type { Sending } from '../ledger/ledger-command';
import { SYSTEM } from '../policy/actor';
import { log, report } from '../server/log';
import { Settings } from '../server/settings';
import { Alarms } from './alarms';
import { QUEUES, type QueueName } from './queues';

export interface Work<Data> extends JobType<Data> {
  readonly queue: QueueName;
  /** Previews do this work too. Its handler may then do nothing but send commands, with the `sending` that it is given. */
  readonly previewed?: true;
}

/** `sending` is the system's, with the job's id as its command id. `signal` says that the process is stopping. */
export type JobHandler<Data> = (data: Data, sending: Sending, signal: AbortSignal) => Promise<unknown>;

// A job must be done in the end, so it is tried again however often it fails or its process dies.
const FOR_EVER = 1_000_000;
const LONGEST_BACKOFF_MS = 60_000;
// How soon a killed process's jobs are taken over.
const LOCK_MS = 6_000;
const STALLED_CHECK_MS = 2_000;
// On PostgreSQL, BullMQ's bulk statement costs as much as several single ones, whatever its size.
const FEWEST_IN_BULK = 6;

/** Runs the processes, and the jobs that they add, on BullMQ. */
@Injectable()
export class JobQueue implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly processes: Processes;
  private readonly followed: Process[] = [];
  private readonly handlers = new Map<string, JobHandler<never>>();
  private readonly previewed = new Set<string>();
  private readonly queues = new Map<string, Queue>();
  private readonly workers: Worker[] = [];
  private readonly alarms = new Alarms();
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    ledger: Ledger,
  ) {
    this.processes = new Processes(ledger, (jobs) => this.enqueue(jobs), report);
    setMaxListeners(0, this.stopping.signal);
  }

  /** Call this and `handle` from `onModuleInit`. */
  follow(process: Process): void {
    this.followed.push(process);
  }

  handle<Data>(work: Work<Data>, handler: JobHandler<Data>): void {
    this.handlers.set(work.name, handler);
    if (work.previewed) this.previewed.add(work.name);
  }

  /** Does, in a rehearsal, the previewed jobs that its events call for at once, and those that they call for in turn. */
  async rehearse(rehearsal: Rehearsal): Promise<void> {
    // The list grows as the jobs add to it.
    for (const stored of rehearsal.events) {
      for (const { id, type, data, at } of this.processes.causedBy(stored)) {
        if (at !== null || !this.previewed.has(type.name)) continue;
        await this.perform(type.name, data, { actor: SYSTEM, commandId: id, rehearsal });
      }
    }
  }

  /** For an alarm's handler, when its deadline has moved on. */
  setAlarm<Data>(type: Work<Data>, data: Data, at: number): Promise<void> {
    return this.enqueue([{ id: type.name, type, data, at }]);
  }

  /** Adds every job that the ledger calls for again, as after the queue has been lost. */
  recreateJobs(): Promise<void> {
    this.alarms.forget();
    return this.processes.recreateJobs();
  }

  failures(): string[] {
    return this.processes.failures();
  }

  async onApplicationBootstrap(): Promise<void> {
    if (this.settings.mode === 'inspect') return;
    setDefaultBackendFactory(createPostgresBackend);
    const connection = { ...this.database.connection, max: 3, migrate: true };
    for (const name of Object.keys(QUEUES)) {
      const queue = new Queue(name, { connection }).on('error', report);
      this.queues.set(name, queue);
      await queue.waitUntilReady();
    }
    for (const [name, concurrency] of Object.entries(QUEUES)) {
      if (name === 'clocks' && this.settings.mode !== 'serve') continue;
      const worker = new Worker(name, (job) => this.run(job), {
        connection,
        concurrency,
        lockDuration: LOCK_MS,
        stalledInterval: STALLED_CHECK_MS,
        maxStalledCount: FOR_EVER,
        settings: { backoffStrategy: (attempts) => Math.min(LONGEST_BACKOFF_MS, 100 * 2 ** attempts) },
      });
      this.workers.push(worker.on('error', report));
    }
    for (const process of this.followed) this.processes.add(process);
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.processes.close();
    await Promise.all(this.workers.map((worker) => worker.close()));
    await Promise.all([...this.queues.values()].map((queue) => queue.close()));
  }

  private async enqueue(jobs: readonly Job[]): Promise<void> {
    const now = Date.now();
    const needed = this.alarms.needed(jobs, now);
    for (const [name, queue] of this.queues) {
      const bulk = needed
        .filter(({ type }) => type.queue === name)
        .map(({ id, type, data, at }) => ({
          name: type.name,
          data: { data, at },
          opts: {
            jobId: id,
            delay: Math.max(0, (at ?? now) - now),
            attempts: FOR_EVER,
            backoff: { type: 'custom' },
            removeOnComplete: true,
          },
        }));
      if (bulk.length >= FEWEST_IN_BULK) await queue.addBulk(bulk);
      else for (const { name, data, opts } of bulk) await queue.add(name, data, opts);
    }
    this.alarms.remember(needed);
  }

  private perform(name: string, data: unknown, sending: Sending): Promise<unknown> {
    const handler = this.handlers.get(name);
    if (!handler) throw new Error(`This release has no job called ${name}.`);
    // A job carries the data of the work that it is named for.
    return handler(data as never, sending, this.stopping.signal);
  }

  private async run({
    id,
    name,
    data: { data, at },
  }: QueuedJob<{ data: unknown; at: number | null }>): Promise<void> {
    const { signal } = this.stopping;
    try {
      if (!id) throw new Error(`A job called ${name} has no id.`);
      // The queue's clock may be a little ahead of ours, and a handler must find its moment past.
      while (at !== null && Date.now() <= at)
        await sleep(Math.min(at - Date.now() + 1, LOCK_MS), null, { signal });
      await this.perform(name, data, { actor: SYSTEM, commandId: id });
    } catch (error) {
      if (!signal.aborted) log.error({ err: error, job: id }, 'A job failed, and will be tried again.');
      throw error;
    }
  }
}
