import { readCheckpoint, writeCheckpoint } from '../checkpoints';
import { readRange } from '../event-store';
import { lagOf, type Lag } from '../lag';
import type { Ledger } from '../ledger';
import { Pump } from '../pump';
import { describe, Stopped, typesOf } from '../reactions';
import type { StoredEvent } from '../stream';
import { jobsOf, type Job, type Process } from './process';

const STRIDE = 5_000;
const REST_MS = 50;
// Most turns call only for a distant alarm, and many events for no job at all. These wait, and are read together.
const LEISURE_MS = 1_000;

/** One filling of the queue. A queue that has lost its jobs gets a new one, and every process starts again from the first event. */
export interface Filling {
  readonly id: number;
  enqueue(jobs: readonly Job[]): Promise<void>;
}

/** Runs every process. A checkpoint moves only after its jobs are in the queue, so a crash can repeat a job but not lose one. */
export class Processes {
  private readonly pumps = new Map<Process, Pump>();
  private readonly stopped = new Map<Process, Stopped>();
  private filling: Filling | null = null;

  constructor(
    private readonly ledger: Ledger,
    private readonly report: (error: unknown) => void,
  ) {}

  add(process: Process): void {
    const pump = new Pump(() => this.follow(process, this.ledger.feed.position), REST_MS, this.report);
    const stir = (stored: StoredEvent): void =>
      canWait(process, stored) ? pump.wakeWithin(LEISURE_MS) : pump.wake();
    // A turn later, when the players have been told.
    this.ledger.feed.listenFor(
      typesOf(process.reactions),
      (stored) => this.filling && setImmediate(stir, stored),
    );
    this.pumps.set(process, pump);
  }

  /** Starts adding jobs, from wherever any instance has got to with this filling. */
  fill(filling: Filling): void {
    this.filling = filling;
    for (const pump of this.pumps.values()) pump.wake();
  }

  /** Resolves once the queue has had the jobs of every event so far. */
  async caughtUp(): Promise<void> {
    for (const process of this.pumps.keys()) await this.follow(process, await this.ledger.head());
  }

  /** The jobs that an event calls for, without adding them. */
  causedBy(stored: StoredEvent): Job[] {
    return [...this.pumps.keys()].flatMap((process) => jobsOf(process, stored));
  }

  /** A sentence for each process that has stopped. */
  failures(): string[] {
    return [...this.stopped.values()].map(({ message }) => message);
  }

  lags(filling: number): Promise<Lag[]> {
    const { pool } = this.ledger.database;
    return Promise.all(
      [...this.pumps.keys()].map((process) => lagOf(pool, process, checkpointOf(process, filling))),
    );
  }

  async close(): Promise<void> {
    await Promise.all([...this.pumps.values()].map((pump) => pump.stop()));
  }

  private async follow(process: Process, head: number): Promise<void> {
    const types = typesOf(process.reactions);
    const { filling } = this;
    if (!filling) return;
    const { pool } = this.ledger.database;
    const checkpoint = checkpointOf(process, filling.id);
    for (let from = await readCheckpoint(pool, checkpoint); from < head; from += STRIDE) {
      const until = Math.min(head, from + STRIDE);
      const jobs = (await readRange(pool, from, until, types)).flatMap((stored) =>
        this.jobsFor(process, stored),
      );
      if (jobs.length > 0) await filling.enqueue(jobs);
      await writeCheckpoint(pool, checkpoint, until);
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

function canWait(process: Process, stored: StoredEvent): boolean {
  try {
    return jobsOf(process, stored).every(({ at }) => at !== null && at > Date.now() + 2 * LEISURE_MS);
  } catch {
    // The process will meet the same fault, and report it.
    return false;
  }
}

function checkpointOf({ name }: Process, filling: number): string {
  return `process/${filling}/${name}`;
}
