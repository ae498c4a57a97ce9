import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { isHttps } from './origins';

const POLICY = 'content-security-policy';

/** For every answer. Pages and the embedded table, which alone may be framed, replace the policy with their own. */
export function setSecurityHeaders(request: IncomingMessage, response: ServerResponse): void {
  response.setHeader(POLICY, "default-src 'none'; frame-ancestors 'none'");
  response.setHeader('x-content-type-options', 'nosniff');
  // An address can hold an invitation, a table's code or the key to a password.
  response.setHeader('referrer-policy', 'same-origin');
  if (isHttps(request)) response.setHeader('strict-transport-security', 'max-age=15552000');
}

/** A page runs only our own scripts, and talks only to us. */
export function setPagePolicy(request: IncomingMessage, response: ServerResponse, isDev: boolean): void {
  const policy = [
    "default-src 'self'",
    // In development, React rebuilds the server's stack traces with eval.
    `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${isDev ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
  // Next reads the nonce for its inline scripts from the request.
  request.headers[POLICY] = policy;
  response.setHeader(POLICY, policy);
}
