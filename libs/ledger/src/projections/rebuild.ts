import type pg from 'pg';
import { readHead, readRange } from '../event-store';
import type { Projector, Run } from './projector';

export interface RebuildProgress {
  readonly position: number;
  readonly head: number;
}

// Longer than a live projection's, since a longer run rewrites each row fewer times.
const STRIDE = 20_000;

export async function rebuild(
  pool: pg.Pool,
  projectors: readonly Projector[],
  onProgress: (progress: RebuildProgress) => void,
): Promise<void> {
  const begun = all(projectors.map((projector) => projector.beginRebuild()));
  const take = (projector: Projector, run: Run): Promise<void> =>
    begun.then(() => projector.continueRebuild(run));
  await all([begun, offerLedger(pool, projectors, take, onProgress)]);
  await all(projectors.map((projector) => projector.endRebuild()));
}

/** Reads the ledger once for all the projections, one run ahead of their writing. */
export async function offerLedger(
  pool: pg.Pool,
  projectors: readonly Projector[],
  take: (projector: Projector, run: Run) => Promise<void>,
  onProgress?: (progress: RebuildProgress) => void,
): Promise<void> {
  const types = [...new Set(projectors.flatMap((projector) => projector.types))];
  const head = await readHead(pool);
  let next: Run | undefined;

  async function read(from: number): Promise<void> {
    const until = Math.min(head, from + STRIDE);
    next = from < head ? { from, until, events: await readRange(pool, from, until, types) } : undefined;
  }

  await read(0);
  while (next) {
    const run = next;
    await all([read(run.until), ...projectors.map((projector) => take(projector, run))]);
    onProgress?.({ position: run.until, head });
  }
}

/** After one has failed, the others must end before anyone tries again. */
async function all(work: readonly Promise<void>[]): Promise<void> {
  await Promise.allSettled(work);
  await Promise.all(work);
}
