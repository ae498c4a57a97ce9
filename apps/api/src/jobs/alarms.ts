import type { Job } from '@spellkeeper/ledger';
import { LRUCache } from 'lru-cache';

// An alarm as near as this may already have looked at its deadline.
const MARGIN_MS = 1_000;

/** Remembers the alarms that this process has set, to spare the queue a job for every move. Forgetting one is harmless. */
export class Alarms {
  private readonly ringAt = new LRUCache<string, number>({ max: 100_000 });

  /** Leaves out each alarm that a later event has replaced, or that one still to ring will cover. */
  needed(jobs: readonly Job[], now: number): Job[] {
    const latest = new Map(jobs.map((job) => [keyOf(job) ?? job.id, job]));
    return [...latest].flatMap(([key, job]) => {
      if (key === job.id || job.at === null) return job;
      const set = this.ringAt.get(key) ?? 0;
      // Named by its time, so that alarms for the same moment become one job.
      return set > now + MARGIN_MS && set <= job.at ? [] : { ...job, id: `${key}-${job.at}` };
    });
  }

  remember(jobs: readonly Job[]): void {
    for (const job of jobs) {
      const key = keyOf(job);
      if (key !== null && job.at !== null) this.ringAt.set(key, job.at);
    }
  }
}

function keyOf({ type, data }: Job): string | null {
  return type.alarmKey ? `${type.name}-${type.alarmKey(data)}` : null;
}
