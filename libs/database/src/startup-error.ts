/** A reason not to start that the host can mend. Its message names the cause and what to do. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

/** The system's or PostgreSQL's code for an error, such as `ENOSPC` or `28P01`. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

export function messageOf(error: unknown): string {
  return String(typeof error === 'object' && error !== null && 'message' in error ? error.message : error);
}
