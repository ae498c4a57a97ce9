import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Database } from '@spellkeeper/database';
import { parseCookies } from 'better-auth/cookies';
import { batchOne } from '../graphql/batch';
import type { Actor } from '../policy/actor';
import { SESSION_COOKIE } from './auth';
import { actorFrom, IDENTITY, type Identity } from './identity';

type SignedIn = Identity & { readonly token: string };

/**
 * Reads better-auth's sessions. Every request comes through here, so all that arrive together share one query,
 * where its `getSession` makes two for each. Nothing is cached: signing out holds at once on every instance.
 */
export class Sessions {
  private readonly find = batchOne(
    (tokens) => this.fetch(tokens),
    ({ token }) => token,
  );

  constructor(
    private readonly database: Database,
    private readonly secret: string,
  ) {}

  async identify({ cookie = '' }: IncomingHttpHeaders): Promise<Actor | null> {
    const [token, signature] = parseCookies(cookie).get(SESSION_COOKIE)?.split('.') ?? [];
    if (!token || !signature || !this.signed(token, signature)) return null;
    const user = await this.find(token);
    return user && actorFrom(user);
  }

  private signed(token: string, signature: string): boolean {
    const expected = createHmac('sha256', this.secret).update(token).digest();
    const given = Buffer.from(signature, 'base64');
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  private async fetch(tokens: string[]): Promise<SignedIn[]> {
    const { rows } = await this.database.pool.query<SignedIn>(
      `SELECT "token", ${IDENTITY}
       FROM "Session" JOIN "User" ON "User"."id" = "userId"
       WHERE "token" = ANY($1) AND "expiresAt" > now() AT TIME ZONE 'UTC'`,
      [tokens],
    );
    return rows;
  }
}
