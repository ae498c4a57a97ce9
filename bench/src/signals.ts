import { constants } from 'node:os';

/** Exiting, rather than being ended by the signal, lets the database server be stopped. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}
