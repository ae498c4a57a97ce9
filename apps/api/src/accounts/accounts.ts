import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { Database, Prisma } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import { GraphQLError } from 'graphql';
import { batchOne } from '../graphql/batch';
import type { Actor } from '../policy/actor';
import { forbids, SIGNED_OUT } from '../policy/policy';
import type { Settings } from '../server/settings';
import type { AccountMail } from './account-mail';
import { apiTokenIn, BAD_TOKEN } from './api-tokens';
import { createAuth } from './auth';
import { AuthRoutes } from './auth-routes';
import { actorFrom, findOwners } from './identity';
import { newToken } from './new-token';
import { Sessions } from './sessions';
import { signingSecret } from './signing-secret';

const SETUP_TOKEN = 'setup-token-hash';
const SETUP_LASTS_MS = 24 * 60 * 60_000;

/** Who people are: guests, accounts and the first administrator. */
export class Accounts {
  readonly sessions: Sessions;
  private readonly routes: AuthRoutes;
  private readonly members = batchOne(
    (ids) => this.database.prisma.user.findMany({ where: { playerId: { in: ids }, isAnonymous: false } }),
    ({ playerId }) => playerId,
  );
  private readonly owners = batchOne(
    (ids) => findOwners(this.database, ids),
    ({ asked }) => asked,
  );

  private constructor(
    private readonly database: Database,
    secret: string,
    mail: AccountMail,
    settings: Settings,
  ) {
    this.sessions = new Sessions(database, secret);
    this.routes = new AuthRoutes(
      database,
      createAuth(database.prisma, secret, mail, settings),
      this.sessions,
    );
  }

  static async open(database: Database, mail: AccountMail, settings: Settings): Promise<Accounts> {
    return new Accounts(database, await signingSecret(database.prisma), mail, settings);
  }

  async identify(headers: IncomingHttpHeaders): Promise<Actor | null> {
    return (await this.sessions.find(headers))?.actor ?? null;
  }

  /** A script whose token has gone is told so, where it would otherwise get a spectator's answers unawares. */
  async identifyStrictly(headers: IncomingHttpHeaders): Promise<Actor | null> {
    const actor = await this.identify(headers);
    if (actor || !apiTokenIn(headers)) return actor;
    throw new GraphQLError(BAD_TOKEN, { extensions: { code: 'UNAUTHENTICATED', http: { status: 401 } } });
  }

  /** Whoever answers to a player id now. Null for a bot, and for a name that nobody has claimed. */
  async actorOf(player: string): Promise<Actor | null> {
    const owner = await this.owners(player);
    return owner && actorFrom(owner);
  }

  /** Answers a request under /api/auth. It needs the whole path in `url`, and the body unread. */
  handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    return this.routes.handle(request, response);
  }

  async emailOf({ id }: Pick<Actor, 'id'>): Promise<string | null> {
    return (await this.members(id))?.email ?? null;
  }

  async needsAdministrator(prisma: Prisma.TransactionClient = this.database.prisma): Promise<boolean> {
    return (await prisma.user.findFirst({ where: { isAdministrator: true } })) === null;
  }

  /** While there is no administrator, a token that makes one. It replaces any earlier token, and begins with its expiry. */
  async setupToken(): Promise<string | null> {
    if (!(await this.needsAdministrator())) return null;
    const token = `${Date.now() + SETUP_LASTS_MS}-${newToken()}`;
    const value = sha256(token);
    await this.database.prisma.secret.upsert({
      where: { id: SETUP_TOKEN },
      create: { id: SETUP_TOKEN, value },
      update: { value },
    });
    return token;
  }

  async claimAdministrator(actor: Actor | null, token: string): Promise<Checked<Actor>> {
    if (!actor) return SIGNED_OUT;
    const forbidden = forbids('ClaimAdministrator', actor, []);
    if (forbidden) return forbidden;
    if (actor.roles.includes('administrator')) return valid(actor);

    return this.database.prisma.$transaction(async (prisma) => {
      // Deleting the token is the claim: of two who race, the second waits here and deletes nothing.
      const spent = await prisma.secret.deleteMany({ where: { id: SETUP_TOKEN, value: sha256(token) } });
      if (!(await this.needsAdministrator(prisma))) {
        return refuse('setup-done', 'This server already has its administrator.');
      }
      if (spent.count === 0 || Number.parseInt(token) <= Date.now()) {
        return refuse(
          'bad-setup-link',
          'That is not the set-up link, or it is more than a day old. Each start of the server prints a new one.',
        );
      }
      await prisma.user.update({ where: { playerId: actor.id }, data: { isAdministrator: true } });
      return valid<Actor>({ ...actor, roles: [...actor.roles, 'administrator'] });
    });
  }
}
