import { setTimeout as sleep } from 'node:timers/promises';

/** Tries a check until it stops throwing, for what jobs do in their own time. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  patienceMs = 45_000,
): Promise<Result> {
  const giveUpAt = Date.now() + patienceMs;
  for (;;) {
    const began = Date.now();
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      // A heavy check would otherwise take the processor from the jobs that it waits for.
      await sleep(Math.min(500, 50 + Date.now() - began));
    }
  }
}
