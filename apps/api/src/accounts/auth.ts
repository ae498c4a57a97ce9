import type { PrismaClient } from '@spellkeeper/database';
import { betterAuth, type GenericEndpointContext } from 'better-auth';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { APIError, createAuthMiddleware, isAPIError, type AuthMiddleware } from 'better-auth/api';
import { anonymous } from 'better-auth/plugins/anonymous';
import { z } from 'zod';
import { newId } from '../ledger/new-id';
import { report } from '../server/log';
import type { Settings } from '../server/settings';
import type { AccountMail } from './account-mail';
import { checkName } from './check-name';
import { linkGuest } from './guest-link';
import { guestName } from './guest-name';
import { withdrawKeys } from './withdraw-keys';

export const SESSION_COOKIE = 'spellkeeper.session';
/** Stands for whichever address the site was reached at. Left unsaid, better-auth would take it from `BASE_URL`. */
export const AUTH_ORIGIN = 'http://spellkeeper.invalid';
export const PASSWORD_LENGTH = { shortest: 8, longest: 128 };

// A guest has nothing but the cookie, and slow games last months.
const SESSION_SECONDS = 365 * 24 * 60 * 60;
const SIGN_UP_TAKES_AT_MOST_MS = 60_000;

export const withEmail = z.object({ email: z.email().max(254).toLowerCase() });

export type AuthHandler = (request: Request) => Promise<Response>;

/** better-auth, set up. */
export function createAuth(
  prisma: PrismaClient,
  secret: string,
  mail: AccountMail,
  settings: Settings,
): AuthHandler {
  return betterAuth({
    baseURL: AUTH_ORIGIN,
    // In this form, or `BETTER_AUTH_SECRETS` in the environment would take its place.
    secrets: [{ version: 1, value: secret }],
    // Its sign-up would hash the password inside the transaction, holding up the whole embedded database.
    database: prismaAdapter(prisma, { provider: 'postgresql', transaction: false }),
    telemetry: { enabled: false },
    // Most of what it logs is a client's mistake, in the client's words. Only a real fault comes with an error.
    logger: { level: 'error', log: (_level, _message, cause) => reportFault(cause) },
    // Otherwise it prints a fault to the console, outside the log.
    onAPIError: { throw: true },
    // Its own limits allow three sign-ins from a whole room: see auth-routes.ts for ours.
    rateLimit: { enabled: false },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: PASSWORD_LENGTH.shortest,
      maxPasswordLength: PASSWORD_LENGTH.longest,
      password: { hash: settings.hashPassword },
    },
    session: { expiresIn: SESSION_SECONDS },
    user: {
      additionalFields: { playerId: { type: 'string', required: false, input: false, returned: false } },
    },
    advanced: {
      cookiePrefix: 'spellkeeper',
      cookies: { session_token: { name: SESSION_COOKIE } },
      // One server may be reached over both HTTP and HTTPS, so auth-routes.ts decides this for each request.
      useSecureCookies: false,
      // Left unsaid, the check is off under test.
      disableOriginCheck: false,
      ipAddress: { disableIpTracking: true },
    },
    hooks: {
      before: createAuthMiddleware(async (context) => {
        const { path, body } = context;
        // Its own sign-out reports success even when the session could not be deleted.
        if (path === '/sign-out') return endPresentSession(prisma, context);
        if (path === '/change-password') return { context: { body: { ...body, revokeOtherSessions: true } } };
        if (path !== '/sign-up/email') return;
        const { data } = withEmail.safeParse(body);
        if (!data) throw new APIError('BAD_REQUEST', { code: 'INVALID_EMAIL' });
        if (body.password === '') throw new APIError('BAD_REQUEST', { code: 'PASSWORD_TOO_SHORT' });
        await clearBrokenSignUp(prisma, data.email);
      }),
    },
    databaseHooks: {
      user: {
        create: {
          before: async (user) => ({
            data: { ...user, name: '', image: null, playerId: await newPlayer(prisma, user.name) },
          }),
        },
      },
    },
    plugins: [
      anonymous({
        generateName: guestName,
        disableDeleteAnonymousUser: true,
        onLinkAccount: ({ anonymousUser, newUser, ctx }) =>
          linkGuest(prisma, {
            guestId: anonymousUser.user.id,
            accountId: newUser.user.id,
            isNewAccount: ctx.path === '/sign-up/email',
          }),
      }),
      // After `anonymous`, which needs the guest's session.
      {
        id: 'after-signing-in',
        hooks: { after: [{ matcher: () => true, handler: afterSigningIn(prisma, mail) }] },
      },
    ],
  }).handler;
}

function afterSigningIn(prisma: PrismaClient, mail: AccountMail): AuthMiddleware {
  return createAuthMiddleware(async (context) => {
    const { newSession } = context.context;
    if (!newSession || context.path === '/get-session') return;
    // better-auth replaces the browser's cookie, but leaves the session behind the old one alive.
    await endPresentSession(prisma, context);
    if (context.path === '/change-password') await withdrawKeys(prisma, newSession.user.id);
    if (context.path === '/sign-up/email') await mail.askToConfirm(newSession.user);
  });
}

async function endPresentSession(prisma: PrismaClient, context: GenericEndpointContext): Promise<void> {
  const token = await context.getSignedCookie(SESSION_COOKIE, context.context.secret);
  if (token) await prisma.session.deleteMany({ where: { token } });
}

function reportFault(error: unknown): void {
  if (isAPIError(error) ? error.statusCode >= 500 : error instanceof Error) report(error);
}

async function newPlayer(prisma: PrismaClient, text: string): Promise<string> {
  const name = checkName(text, 'player');
  if (!name.ok) throw new APIError('BAD_REQUEST', { ...name.refusal });
  return (await prisma.name.create({ data: { id: newId(), value: name.value } })).id;
}

/** A crash between storing a user and storing their password must not keep the e-mail address taken. */
async function clearBrokenSignUp(prisma: PrismaClient, email: string): Promise<void> {
  await prisma.user.deleteMany({
    where: {
      email,
      isAnonymous: false,
      accounts: { none: {} },
      createdAt: { lt: new Date(Date.now() - SIGN_UP_TAKES_AT_MOST_MS) },
    },
  });
}
