import { readCheckpoint, writeCheckpoint } from '../checkpoints';
import { readRange } from '../event-store';
import type { Ledger } from '../ledger';
import { Pump } from '../pump';
import { describe, Stopped, typesOf } from '../reactions';
import { inRecomputableTransaction } from '../recomputable-transaction';
import type { StoredEvent } from '../stream';
import { jobsOf, type Job, type Process } from './process';

const STRIDE = 5_000;
const REST_MS = 50;

/** Runs every process. A checkpoint moves only after its jobs are in the queue, so a crash can repeat a job but not lose one. */
export class Processes {
  private readonly pumps = new Map<Process, Pump>();
  private readonly stopped = new Map<Process, Stopped>();

  constructor(
    private readonly ledger: Ledger,
    private readonly enqueue: (jobs: readonly Job[]) => Promise<void>,
    private readonly report: (error: unknown) => void,
  ) {}

  add(process: Process): void {
    const types = typesOf(process.reactions);
    const pump = new Pump(() => this.follow(process, types), REST_MS, this.report);
    this.ledger.feed.listen(null, ({ type }) => types.includes(type) && pump.wake());
    this.pumps.set(process, pump);
    pump.wake();
  }

  /** Adds the jobs of the whole ledger again, for a queue that has lost them. Those already done find nothing to do. */
  async recreateJobs(): Promise<void> {
    for (const process of this.pumps.keys()) await this.follow(process, typesOf(process.reactions), 0);
  }

  /** The jobs that an event calls for, without adding them. */
  causedBy(stored: StoredEvent): Job[] {
    return [...this.pumps.keys()].flatMap((process) => jobsOf(process, stored));
  }

  /** A sentence for each process that has stopped. */
  failures(): string[] {
    return [...this.stopped.values()].map(({ message }) => message);
  }

  async close(): Promise<void> {
    await Promise.all([...this.pumps.values()].map((pump) => pump.stop()));
  }

  private async follow(process: Process, types: readonly string[], start?: number): Promise<void> {
    const { pool } = this.ledger.database;
    const checkpoint = `process/${process.name}`;
    const head = await this.ledger.head();
    for (let from = start ?? (await readCheckpoint(pool, checkpoint)); from < head; from += STRIDE) {
      const until = Math.min(head, from + STRIDE);
      const jobs = (await readRange(pool, from, until, types)).flatMap((stored) =>
        this.jobsFor(process, stored),
      );
      if (jobs.length > 0) await this.enqueue(jobs);
      await inRecomputableTransaction(pool, (sql) => writeCheckpoint(sql, checkpoint, until));
    }
  }

  private jobsFor(process: Process, stored: StoredEvent): Job[] {
    try {
      return jobsOf(process, stored);
    } catch (error) {
      const stopped = new Stopped(`The ${process.name} process`, describe(stored), error);
      this.stopped.set(process, stopped);
      throw stopped;
    }
  }
}
