import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Choices } from './choices';

export const STOP_EMAIL_PATH = '/api/stop-email';

/** A mail program's own unsubscribe button sends a POST. Anything else may be a scanner following links, so it only asks. */
export async function answerStopEmail(
  choices: Choices,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const token = new URLSearchParams(request.url?.split('?')[1]).get('token') ?? '';
  if (request.method === 'POST') response.writeHead((await choices.stopEmail(token)) ? 200 : 404);
  else response.writeHead(303, { location: `/notices/stop?${new URLSearchParams({ token })}` });
  response.end();
}
