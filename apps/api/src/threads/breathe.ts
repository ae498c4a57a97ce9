const NEVER_SET = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const BREATH_MS = 0.05;

/**
 * For a search to call about twice a millisecond. A low priority is not enough: a thread that wakes on the search's core
 * would wait for the scheduler's next tick, and a move wakes one at each step of its way.
 */
export function breathe(): void {
  Atomics.wait(NEVER_SET, 0, 0, BREATH_MS);
}
