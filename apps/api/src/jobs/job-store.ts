import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import type { Job } from '@spellkeeper/ledger';
import { Queue, Worker, type Job as BullJob } from 'bullmq';
import { report } from '../server/log';
import { Fillings } from './fillings';
import { openQueueBackend, type QueueBackend } from './queue-backend';
import { QUEUE_NAMES, QUEUES, type QueueName } from './queues';

export type QueuedJob = BullJob<{ data: unknown; at: number | null }>;

export interface QueueSize {
  readonly name: string;
  readonly waiting: number;
  readonly active: number;
  readonly delayed: number;
}

// A job must be done in the end, so it is tried again however often it fails or its process dies.
const FOR_EVER = 1_000_000;
const LONGEST_BACKOFF_MS = 60_000;
// How soon a killed process's jobs are taken over.
const LOCK_MS = 6_000;
const STALLED_CHECK_MS = 2_000;
// On PostgreSQL, BullMQ's bulk statement costs as much as several single ones, whatever its size.
const FEWEST_IN_BULK = 6;
const MARKERS = 'markers';
// BullMQ's own 15 seconds would outlast most restarts of the database.
const RECONNECT_MS = 1_000;
// Nothing reads a queue's events, of which BullMQ would keep 10,000.
const EVENTS_KEPT = 100;
const LONGEST_IDLE_SECONDS = 5;

/** On PostgreSQL, BullMQ sleeps up to an hour for its next alarm, on a timer that stands still while a laptop sleeps. */
class WakefulWorker extends Worker {
  override get maximumBlockTimeout(): number {
    return LONGEST_IDLE_SECONDS;
  }
}

/** BullMQ's queues, with our settings. */
@Injectable()
export class JobStore implements OnApplicationShutdown {
  private opening: Promise<QueueBackend> | undefined;
  private readonly queues = new Map<string, Queue>();

  constructor(private readonly database: Database) {}

  async add(jobs: readonly Job[]): Promise<void> {
    const now = Date.now();
    for (const name of new Set(jobs.map(({ type }) => type.queue))) {
      const queue = await this.queue(name);
      const bulk = jobs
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
            // Each attempt's would be kept, and the log has them.
            stackTraceLimit: 0,
          },
        }));
      if (bulk.length >= FEWEST_IN_BULK) await queue.addBulk(bulk);
      else for (const { name, data, opts } of bulk) await queue.add(name, data, opts);
    }
  }

  async find(queue: string, id: string): Promise<QueuedJob | undefined> {
    return (await this.queue(queue)).getJob(id);
  }

  sizes(): Promise<QueueSize[]> {
    return Promise.all(
      QUEUE_NAMES.map(async (name) => {
        const counts = await (await this.queue(name)).getJobCounts('waiting', 'active', 'delayed');
        return { name, waiting: 0, active: 0, delayed: 0, ...counts };
      }),
    );
  }

  async fillings(): Promise<Fillings> {
    return new Fillings(this.database, await this.queue(MARKERS));
  }

  /** For when the clock may have been set back. With `abandoned`, no running process holds a job. */
  async shortenWaits({ abandoned = false } = {}): Promise<void> {
    await (await this.backend()).shortenWaits(abandoned ? 0 : LOCK_MS);
  }

  /** The caller closes it. */
  async worker(name: QueueName, run: (job: QueuedJob) => Promise<void>): Promise<Worker> {
    const worker = new WakefulWorker(name, run, {
      ...(await this.backend()).options,
      concurrency: QUEUES[name],
      lockDuration: LOCK_MS,
      stalledInterval: STALLED_CHECK_MS,
      maxStalledCount: FOR_EVER,
      runRetryDelay: RECONNECT_MS,
      settings: { backoffStrategy: (attempts) => Math.min(LONGEST_BACKOFF_MS, 100 * 2 ** attempts) },
    });
    return ready(worker.on('error', report));
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([...this.queues.values()].map((queue) => queue.close()));
    await (await this.opening?.catch(() => undefined))?.close();
  }

  private backend(): Promise<QueueBackend> {
    return (this.opening ??= openQueueBackend(this.database));
  }

  private async queue(name: string): Promise<Queue> {
    const { options } = await this.backend();
    const queue =
      this.queues.get(name) ??
      new Queue(name, { ...options, streams: { events: { maxLen: EVENTS_KEPT } } }).on('error', report);
    this.queues.set(name, queue);
    return ready(queue).catch((error: unknown) => {
      if (this.queues.get(name) === queue) this.queues.delete(name);
      throw error;
    });
  }
}

/** On PostgreSQL, a queue or a worker whose first connection fails never tries again, so it is no use keeping. */
async function ready<Part extends Queue | Worker>(part: Part): Promise<Part> {
  try {
    await part.waitUntilReady();
    return part;
  } catch (error) {
    await part.close();
    throw error;
  }
}
