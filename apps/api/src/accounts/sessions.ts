import { createHmac, timingSafeEqual } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Database } from '@spellkeeper/database';
import { sha256 } from '@spellkeeper/digest';
import { parseCookies } from 'better-auth/cookies';
import { batchOne } from '../graphql/batch';
import type { Actor } from '../policy/actor';
import { apiTokenIn } from './api-tokens';
import { SESSION_COOKIE } from './auth';
import { actorFrom, IDENTITY, type Identity } from './identity';

export type Credentials = Pick<IncomingHttpHeaders, 'cookie' | 'authorization'>;

export interface SignIn {
  /** An id of the User table. */
  readonly userId: string;
  readonly actor: Actor;
}

type Row = Identity & { readonly key: string; readonly userId: string };

const NOW = `(now() AT TIME ZONE 'UTC')`;

const BY_SESSION = `SELECT "token" AS "key", "userId", ${IDENTITY}
  FROM "Session" JOIN "User" ON "User"."id" = "userId" WHERE "token" = ANY($1) AND "expiresAt" > ${NOW}`;

const BY_API_TOKEN = `WITH used AS (UPDATE "ApiToken" SET "usedAt" = ${NOW}
    WHERE "hash" = ANY($1) AND ("usedAt" IS NULL OR "usedAt" < ${NOW} - interval '1 hour'))
  SELECT "hash" AS "key", "userId", ${IDENTITY}
  FROM "ApiToken" JOIN "User" ON "User"."id" = "userId" WHERE "hash" = ANY($1)`;

/**
 * Reads better-auth's sessions, and API tokens. Every request comes through here, so all that arrive together share one
 * query, where its `getSession` makes two for each. Nothing is cached: signing out holds at once on every instance.
 */
export class Sessions {
  private readonly bySession = this.finder(BY_SESSION);
  private readonly byApiToken = this.finder(BY_API_TOKEN);

  constructor(
    private readonly database: Database,
    private readonly secret: string,
  ) {}

  async find(credentials: Credentials): Promise<SignIn | null> {
    const apiToken = apiTokenIn(credentials);
    if (apiToken) {
      const row = await this.byApiToken(sha256(apiToken));
      return row && { userId: row.userId, actor: { ...actorFrom(row), byToken: true } };
    }
    const cookies = parseCookies(credentials.cookie ?? '');
    const [token, signature] = cookies.get(SESSION_COOKIE)?.split('.') ?? [];
    if (!token || !signature || !this.signed(token, signature)) return null;
    const row = await this.bySession(token);
    return row && { userId: row.userId, actor: actorFrom(row) };
  }

  private signed(token: string, signature: string): boolean {
    const expected = createHmac('sha256', this.secret).update(token).digest();
    const given = Buffer.from(signature, 'base64');
    return given.length === expected.length && timingSafeEqual(given, expected);
  }

  private finder(sql: string): (key: string) => Promise<Row | null> {
    return batchOne(
      async (keys) => (await this.database.pool.query<Row>(sql, [keys])).rows,
      ({ key }) => key,
    );
  }
}
