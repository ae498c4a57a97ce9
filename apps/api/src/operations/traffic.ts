import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { Injectable } from '@nestjs/common';
import { BUSY, turnAway } from '../limits/turn-away';
import { log } from '../server/log';
import { MOST_OPEN_REQUESTS } from './capacity';

export const REQUEST_ID = 'x-request-id';

const LONGEST_DRAIN_MS = 5_000;

/** Gives a request an id, unless a proxy has given it a plain one. */
export function identifyRequest({ headers }: IncomingMessage): string {
  const given = String(headers[REQUEST_ID] ?? '');
  return (headers[REQUEST_ID] = /^[\w-]{8,64}$/.test(given) ? given : randomUUID());
}

/** The requests and sockets that this process has open. */
@Injectable()
export class Traffic extends EventEmitter<{ answered: [status: number, seconds: number]; idle: [] }> {
  requests = 0;
  sockets = 0;
  draining = false;

  /** Takes a request on, or answers that there is no room. */
  admits(request: IncomingMessage, response: ServerResponse): boolean {
    const requestId = identifyRequest(request);
    const began = performance.now();
    this.requests++;
    response.setHeader(REQUEST_ID, requestId);
    response.once('close', () => {
      const ms = performance.now() - began;
      const { statusCode: status } = response;
      // The rest of an address may be an invitation or a private feed.
      const area = /^\/[\w-]{0,30}/.exec(request.url ?? '')?.[0];
      log.debug({ requestId, method: request.method, area, status, ms: Math.round(ms) }, 'Answered.');
      this.emit('answered', status, ms / 1000);
      if (--this.requests === 0) this.emit('idle');
    });
    if (this.requests <= MOST_OPEN_REQUESTS) return true;
    turnAway(request, response.setHeader('connection', 'close'), BUSY);
    return false;
  }

  /** Says that this process is no longer ready, and lets the requests that it has begun come to their end. */
  async drain(): Promise<void> {
    this.draining = true;
    if (this.requests === 0) return;
    await once(this, 'idle', { signal: AbortSignal.timeout(LONGEST_DRAIN_MS) }).catch(() =>
      log.warn({ requests: this.requests }, 'Stopping with requests still open.'),
    );
  }
}
