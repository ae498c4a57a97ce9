import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { turnAway } from './turn-away';

const BODY_WITHIN_MS = 10_000;
/** A long body gets the time that it would take on a poor line. */
const SLOW_BYTES_A_MS = 30;
const HEADERS_WITHIN_MS = 20_000;
const WHOLE_REQUEST_WITHIN_MS = 15 * 60_000;
/** Longer than any piece of work that a caller waits for. A WebSocket has its pings instead. */
const SILENCE_MS = 150_000;

const TOO_SLOW = {
  status: 408,
  code: 'TOO_SLOW',
  message: 'That request took too long to arrive. Check your connection, and try again.',
};

/** Node would wait for ever for a caller who never reads the answer. */
export function dropSilentCallers(server: Server): void {
  server.headersTimeout = HEADERS_WITHIN_MS;
  server.requestTimeout = WHOLE_REQUEST_WITHIN_MS;
  server.timeout = SILENCE_MS;
}

/** An unfinished request holds one of the process's places, so its body is not waited for long. */
export function hurryBody(request: IncomingMessage, response: ServerResponse): void {
  const { 'content-length': length, 'transfer-encoding': chunked } = request.headers;
  if (!length && !chunked) return;
  const patience = Math.min(BODY_WITHIN_MS + Number(length ?? 0) / SLOW_BYTES_A_MS, WHOLE_REQUEST_WITHIN_MS);
  const timer = setTimeout(() => {
    if (request.complete || response.headersSent) return;
    turnAway(request, response.setHeader('connection', 'close'), TOO_SLOW);
  }, patience);
  response.once('close', () => clearTimeout(timer));
}
