import { setTimeout as sleep } from 'node:timers/promises';

/** Tries a check until it stops throwing, for what jobs do in their own time. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  patienceMs = 45_000,
): Promise<Result> {
  const giveUpAt = Date.now() + patienceMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(50);
    }
  }
}
