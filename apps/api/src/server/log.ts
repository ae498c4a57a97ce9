import { harmless } from '@spellkeeper/decider';
import { destination, pino } from 'pino';
import { setting } from './environment';

// PostgreSQL quotes the row or the value at fault in these, which may be a puzzle, a rack or a seed.
const QUOTED_DATA = ['err.detail', 'err.where'];
// `pg` hangs its whole client, with the key that cancels its queries, on a lost connection's error.
const CONNECTION = 'err.client';

/** JSON lines on standard error, since standard output is for a command's results. */
export const log = pino(
  {
    level: setting('LOG_REQUESTS') ? 'debug' : 'info',
    base: null,
    redact: [...QUOTED_DATA, CONNECTION],
    timestamp: pino.stdTimeFunctions.isoTime,
    // An error may quote users' text, and JSON leaves some controls as they are.
    hooks: { streamWrite: (line) => `${harmless(line.trimEnd())}\n` },
  },
  destination({ fd: 2, sync: true }),
);

/** For a failure that no caller is waiting to hear of. */
export function report(error: unknown): void {
  log.error(error);
}
