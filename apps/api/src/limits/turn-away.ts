import { STATUS_CODES, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { Overloaded } from '@spellkeeper/ledger';
import type { TooMany } from './too-many';

export interface Rebuff {
  readonly status: number;
  readonly code: string;
  readonly message: string;
  /** In seconds, if waiting will help. */
  readonly retryAfter?: number;
  readonly requestId?: string;
}

export const BUSY: Rebuff = {
  status: 503,
  code: 'OVERLOADED',
  message: new Overloaded().message,
  retryAfter: 1,
};

export function tooMany({ message, retryAfter, extensions }: TooMany): Rebuff {
  return { status: 429, code: String(extensions.code), message, retryAfter };
}

/** Answers a request that goes no further. A browser that came for a page gets the sentence, and comes back by itself. */
export function turnAway({ headers }: IncomingMessage, response: ServerResponse, rebuff: Rebuff): void {
  const { status, message, ...extensions } = rebuff;
  const isPage = headers.accept?.startsWith('text/html');
  const wait = rebuff.retryAfter;
  if (wait) response.setHeader('retry-after', wait);
  if (wait && isPage) response.setHeader('refresh', wait);
  response.writeHead(status, {
    'content-type': isPage ? 'text/plain; charset=utf-8' : 'application/json',
    'cache-control': 'no-store',
  });
  // Sign-in's callers read `message`, and GraphQL's read `errors`.
  response.end(isPage ? message : JSON.stringify({ message, errors: [{ message, extensions }] }));
}

/** The same for a request to open a WebSocket. */
export function turnAwaySocket(socket: Duplex, { status, retryAfter = 1 }: Rebuff): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nRetry-After: ${retryAfter}\r\nConnection: close`;
  // Ending our half is not enough, as the caller could keep theirs open for ever.
  socket.end(`${head}\r\n\r\n`, () => socket.destroy());
}
