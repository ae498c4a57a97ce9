/** How many tasks that somebody waits for are under way, in memory that every thread can read. */
export type RightOfWay = Int32Array<SharedArrayBuffer>;

// Long beside the work between two calls, and short enough that the backlog never quite stops.
const LONGEST_WAIT_MS = 20;

export function newRightOfWay(): RightOfWay {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

export async function withRightOfWay<Result>(
  urgent: RightOfWay,
  task: () => Promise<Result>,
): Promise<Result> {
  Atomics.add(urgent, 0, 1);
  try {
    return await task();
  } finally {
    if (Atomics.sub(urgent, 0, 1) === 1) Atomics.notify(urgent, 0);
  }
}

/** For the backlog's thread to call as it works, so that it and a bot do not fill two cores. */
export function giveWay(urgent: RightOfWay): void {
  const tasks = Atomics.load(urgent, 0);
  if (tasks > 0) Atomics.wait(urgent, 0, tasks, LONGEST_WAIT_MS);
}
