import type { Reaction } from '../reactions';
import type { StoredEvent } from '../stream';

/** A kind of job, with the type of what it carries. */
export interface JobType<Data> {
  readonly name: string;
  readonly queue: string;
  /**
   * Makes the job an alarm, of which one a key is enough: a later alarm is not added while an earlier one is still to ring.
   * Its handler must therefore look at the present deadline, and set the alarm again if that has not come.
   * Of jobs for at once that share a key and are read together, only the last is added.
   */
  alarmKey?(data: Data): string;
  /** Lets many that fall due together share one place in the queue, and run at once. They must not compete for a stream. */
  readonly bundled?: true;
  /** Never set: it only carries the type. */
  readonly data?: Data;
}

export interface Job {
  /** The same each time that its cause is read, so a queue can drop a repeat, and the job can use it as its command's id. */
  readonly id: string;
  readonly type: JobType<unknown>;
  readonly data: unknown;
  /** When to run, in milliseconds since 1970; null for at once. */
  readonly at: number | null;
}

/** All that a process can do. */
export interface Jobs {
  add<Data>(type: JobType<Data>, data: Data, at?: number): void;
}

/** Says what must happen after an event. Each job runs at least once, and its command checks the present state. */
export interface Process {
  readonly name: string;
  readonly reactions: readonly Reaction<Jobs>[];
}

export function jobsOf({ name, reactions }: Process, stored: StoredEvent): Job[] {
  const jobs: Job[] = [];
  const output: Jobs = {
    add: (type, data, at) =>
      jobs.push({ id: `${name}-${stored.position}-${jobs.length}`, type, data, at: at ?? null }),
  };
  for (const { react } of reactions) react(stored, output);
  return jobs;
}
