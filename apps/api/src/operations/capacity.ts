// What one process takes on at once. Past these it refuses, and asks to be tried again. docs/limits.md lists them.
export const MOST_WAITING_COMMANDS = 5_000;
export const MOST_OPEN_REQUESTS = 1_000;
export const MOST_SOCKETS = 20_000;
export const MOST_SOCKET_QUERIES = 200;
export const MOST_UPLOAD_BYTES = 72_000_000;
export const MOST_WAITING_FOR_THREAD = 100;
export const MOST_UNSENT_BYTES = 4 * 1024 * 1024;
