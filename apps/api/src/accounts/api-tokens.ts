import type { IncomingHttpHeaders } from 'node:http';
import { Injectable } from '@nestjs/common';
import { Database, type ApiToken } from '@spellkeeper/database';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import { newId } from '../ledger/new-id';
import type { Actor } from '../policy/actor';
import { forbids, permits, SIGNED_OUT } from '../policy/policy';
import { checkName } from './check-name';
import { newToken } from './new-token';

/** Tells ours from a proxy's own bearer tokens, and lets a scanner know one that has been committed. */
const PREFIX = 'spk_';
const MOST_TOKENS = 20;

export const BAD_TOKEN = 'That API token is mistyped or has been revoked.';

export function apiTokenIn({ authorization }: Pick<IncomingHttpHeaders, 'authorization'>): string | null {
  const token = authorization?.replace(/^bearer +/i, '');
  return token?.startsWith(PREFIX) ? token : null;
}

/** The tokens by which a person's scripts act as them. */
@Injectable()
export class ApiTokens {
  constructor(private readonly database: Database) {}

  async of(actor: Actor): Promise<ApiToken[]> {
    if (!permits('KeepApiTokens', actor, [])) return [];
    return this.database.prisma.apiToken.findMany({
      where: { user: { playerId: actor.id } },
      orderBy: { createdAt: 'desc' },
    });
  }

  /** The one time that the token itself is told. */
  async create(actor: Actor | null, text: string): Promise<Checked<{ token: string }>> {
    if (!actor) return SIGNED_OUT;
    const name = forbids('KeepApiTokens', actor, []) ?? checkName(text, 'token');
    if (!name.ok) return name;
    if ((await this.of(actor)).length >= MOST_TOKENS)
      return refuse('too-many-tokens', `You can have ${MOST_TOKENS} tokens. Revoke one first.`);

    const { prisma } = this.database;
    const { id: userId } = await prisma.user.findUniqueOrThrow({ where: { playerId: actor.id } });
    const token = PREFIX + newToken();
    const data = { id: newId(), userId, hash: sha256(token), name: name.value, createdAt: new Date() };
    const { count } = await prisma.apiToken.createMany({ data, skipDuplicates: true });
    return count === 1
      ? valid({ token })
      : refuse('token-name-taken', 'You have a token of that name. Revoke it, or choose another name.');
  }

  async revoke(actor: Actor | null, id: string): Promise<Checked<Actor>> {
    if (!actor) return SIGNED_OUT;
    const forbidden = forbids('KeepApiTokens', actor, []);
    if (forbidden) return forbidden;
    if (!(await this.of(actor)).some((token) => token.id === id))
      return refuse('no-such-token', 'You have no such token. It may have been revoked already.');
    await this.database.prisma.apiToken.deleteMany({ where: { id } });
    return valid(actor);
  }
}
