import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Database } from '@spellkeeper/database';
import { fromNodeHeaders } from 'better-auth/node';
import { NEWCOMERS_AN_HOUR } from '../limits/shares';
import { report } from '../server/log';
import { isCrossSite, isHttps } from '../server/origins';
import { AttemptLimit } from './attempt-limit';
import { AUTH_ORIGIN, withEmail, type AuthHandler } from './auth';
import { BAD_EMAIL, CROSS_ORIGIN, MALFORMED, refusalResponse, reworded } from './auth-refusals';
import { clientAddress } from './client-address';
import { guesserAt, passwordGuesses } from './password-guesses';
import { withAuthContext } from './resting-context';
import type { Sessions } from './sessions';

const BECOME_GUEST = 'POST /api/auth/sign-in/anonymous';
const SIGN_UP = 'POST /api/auth/sign-up/email';
const SIGN_IN = 'POST /api/auth/sign-in/email';
const CHANGE_PASSWORD = 'POST /api/auth/change-password';

/** better-auth has many more, such as one that sets a name unchecked. Only these are served. */
const ROUTES = [
  BECOME_GUEST,
  SIGN_IN,
  SIGN_UP,
  'POST /api/auth/sign-out',
  CHANGE_PASSWORD,
  'GET /api/auth/get-session',
];

const LARGEST_BODY = 8_192;
const MINUTE = 60_000;

/** What stands between a request to /api/auth and better-auth. */
export class AuthRoutes {
  private readonly requests: AttemptLimit;
  private readonly guesses: AttemptLimit;
  private readonly newcomers: AttemptLimit;

  constructor(
    database: Database,
    private readonly auth: AuthHandler,
    private readonly sessions: Sessions,
  ) {
    // Room for forty phones behind one address to arrive together, with mistakes.
    this.requests = new AttemptLimit(database, 'sign-ins', 300, MINUTE);
    this.guesses = passwordGuesses(database);
    this.newcomers = new AttemptLimit(database, 'newcomers', NEWCOMERS_AN_HOUR, 60 * MINUTE);
  }

  async handle(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const response = await this.respond(incoming);
    const secure = isHttps(incoming) ? '; Secure' : '';
    outgoing.writeHead(response.status, {
      'content-type': 'application/json',
      'cache-control': 'no-store',
      'set-cookie': response.headers.getSetCookie().map((cookie) => cookie + secure),
    });
    // better-auth's own answers hold the session's token, which the cookie is there to keep from scripts.
    outgoing.end(response.ok ? '{}' : await response.text());
  }

  private async respond(incoming: IncomingMessage): Promise<Response> {
    const { method, headers, url = '' } = incoming;
    const route = `${method} ${url.split('?')[0]}`;
    if (!ROUTES.includes(route)) {
      return refusalResponse(404, { code: 'not-found', message: 'There is nothing at this address.' });
    }
    if (isCrossSite(incoming)) return refusalResponse(403, CROSS_ORIGIN);
    const address = clientAddress(incoming);
    if (address && method === 'POST' && !(await this.requests.allows(address))) {
      return tooMany('Too many sign-ins have come from your network. Try again in a minute.');
    }
    const body = await readBody(incoming);
    if (!body) return refusalResponse(413, { code: 'too-large', message: 'That request is too large.' });
    const json = parseJson(body);
    if (method === 'POST' && json === undefined) return refusalResponse(400, MALFORMED);
    // better-auth would sign a member out to make them a guest.
    if (route === BECOME_GUEST && (await this.sessions.find(headers))) return Response.json({});
    if (address && [BECOME_GUEST, SIGN_UP].includes(route) && !(await this.newcomers.allows(address)))
      return tooMany('Too many new guests and accounts have come from your network. Try again in an hour.');

    const request = new Request(new URL(url, AUTH_ORIGIN), {
      method,
      // The origin has been checked above. better-auth is left to insist that a cookie comes with one.
      headers: fromNodeHeaders({
        cookie: headers.cookie,
        'content-type': headers['content-type'],
        origin: headers.origin && AUTH_ORIGIN,
      }),
      body: method === 'POST' ? body : null,
    });
    if (route === SIGN_IN) return this.signIn(request, json, address);
    const changer = route === CHANGE_PASSWORD && (await this.sessions.find({ cookie: headers.cookie }));
    return changer ? this.guess(request, changer.userId) : this.forward(request);
  }

  private async signIn(request: Request, json: unknown, address: string | null): Promise<Response> {
    const { data } = withEmail.safeParse(json);
    if (!data) return refusalResponse(400, BAD_EMAIL);
    return this.guess(request, guesserAt(address, data.email));
  }

  private async guess(request: Request, guesser: string): Promise<Response> {
    if (!(await this.guesses.allows(guesser)))
      return tooMany('Too many wrong passwords. Try again in five minutes.');
    const response = await this.forward(request);
    if (response.ok) await this.guesses.forget(guesser);
    return response;
  }

  private async forward(request: Request): Promise<Response> {
    const response = await withAuthContext(() => this.auth(request)).catch(asFault);
    return response.ok ? response : reworded(response);
  }
}

function asFault(error: unknown): Response {
  report(error);
  return new Response(null, { status: 500 });
}

/** Null if it is too large. */
async function readBody(incoming: IncomingMessage): Promise<Buffer<ArrayBuffer> | null> {
  let body = Buffer.alloc(0);
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    body = Buffer.concat([body, chunk]);
    if (body.length > LARGEST_BODY) return null;
  }
  return body;
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}

function tooMany(message: string): Response {
  return refusalResponse(429, { code: 'too-many-attempts', message });
}
