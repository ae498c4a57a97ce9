import type { IncomingMessage, ServerResponse } from 'node:http';
import { Overloaded } from '@spellkeeper/ledger';
import { z } from 'zod';
import { TooMany } from '../limits/too-many';
import { BUSY, tooMany, turnAway, type Rebuff } from '../limits/turn-away';
import { identifyRequest } from '../operations/traffic';
import { log } from './log';

/** What the body's parser says of a request that is the caller's mistake. */
const MISTAKE = z.object({ status: z.int().min(400).max(499) });

const SENTENCES: Readonly<Record<number, string>> = {
  413: 'That request is too large.',
  415: 'A request must be JSON in UTF-8, and not compressed.',
};

/** Answers for whatever failed outside GraphQL. Nest would log nothing, and its answer would name no cause. */
export function answerFailure(
  error: unknown,
  request: IncomingMessage,
  response: ServerResponse,
  // The router knows a handler of errors by its four parameters.
  _next: unknown,
): void {
  const rebuff = rebuffFor(error, identifyRequest(request));
  if (!response.headersSent) turnAway(request, response, rebuff);
  else if (!response.writableEnded) response.destroy();
}

function rebuffFor(error: unknown, requestId: string): Rebuff {
  if (error instanceof TooMany) return tooMany(error);
  if (error instanceof Overloaded) return BUSY;
  const status = MISTAKE.safeParse(error).data?.status;
  if (status)
    return { status, code: 'BAD_REQUEST', message: SENTENCES[status] ?? 'That request could not be read.' };
  log.error({ err: error, requestId }, 'A request failed.');
  const message = 'Something went wrong on the server. Try again.';
  return { status: 500, code: 'INTERNAL_SERVER_ERROR', message, requestId };
}
