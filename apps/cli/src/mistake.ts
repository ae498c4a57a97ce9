import { CommanderError } from 'commander';
import { note } from './output';

/** Bad input or a failed check: its sentence is shown with no stack trace, and the exit code is 1. */
export class Mistake extends Error {}

/** Tells the user what went wrong. A wrong call, which Commander has already explained, is exit code 2. */
export function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (!isForUsers(error)) throw error;
  note(error.message);
  return 1;
}

function isForUsers(error: unknown): error is Error {
  // By name, because importing StartupError would load the database for every command.
  return error instanceof Mistake || (error instanceof Error && error.name === 'StartupError');
}
