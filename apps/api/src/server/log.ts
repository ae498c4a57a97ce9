import { destination, pino } from 'pino';

/** JSON lines on standard error, since standard output is for a command's results. */
export const log = pino(
  { base: null, timestamp: pino.stdTimeFunctions.isoTime },
  destination({ fd: 2, sync: true }),
);

/** For a failure that no caller is waiting to hear of. */
export function report(error: unknown): void {
  log.error(error);
}
