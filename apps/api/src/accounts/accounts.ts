import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from 'node:http';
import type { Database, Prisma } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { batchOne } from '../graphql/batch';
import type { Actor } from '../policy/actor';
import { forbids, SIGNED_OUT } from '../policy/policy';
import { createAuth } from './auth';
import { AuthRoutes } from './auth-routes';
import { actorFrom, findOwners } from './identity';
import { Sessions } from './sessions';
import { signingSecret } from './signing-secret';

const SETUP_TOKEN = 'setup-token-hash';

/** Who people are: guests, accounts and the first administrator. */
export class Accounts {
  private readonly sessions: Sessions;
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
  ) {
    this.sessions = new Sessions(database, secret);
    this.routes = new AuthRoutes(database, createAuth(database.prisma, secret), this.sessions);
  }

  static async open(database: Database): Promise<Accounts> {
    return new Accounts(database, await signingSecret(database.prisma));
  }

  identify(headers: IncomingHttpHeaders): Promise<Actor | null> {
    return this.sessions.identify(headers);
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

  /** While there is no administrator, a token that makes one. It replaces any earlier token. */
  async setupToken(): Promise<string | null> {
    if (!(await this.needsAdministrator())) return null;
    const token = randomBytes(24).toString('base64url');
    const value = hash(token);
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
      const spent = await prisma.secret.deleteMany({ where: { id: SETUP_TOKEN, value: hash(token) } });
      if (!(await this.needsAdministrator(prisma))) {
        return refuse('setup-done', 'This server already has its administrator.');
      }
      if (spent.count === 0) {
        return refuse(
          'bad-setup-link',
          'That is not the set-up link. Use the one printed at the latest start.',
        );
      }
      await prisma.user.update({ where: { playerId: actor.id }, data: { isAdministrator: true } });
      return valid<Actor>({ ...actor, roles: [...actor.roles, 'administrator'] });
    });
  }
}

function hash(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
