const trueNow = Date.now;

/** Moves this process's `Date.now`, until `jest.restoreAllMocks`. */
export function moveClock(ms: number): void {
  const offset = Date.now() - trueNow() + ms;
  jest.spyOn(Date, 'now').mockImplementation(() => trueNow() + offset);
}
