import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Accounts } from '../accounts/accounts';
import { lastingSecret } from '../accounts/signing-secret';
import { batchOne } from '../graphql/batch';
import type { Actor } from '../policy/actor';

const KEY = /^(\w{1,40})\.([\w-]{32})$/;

export const renewalId = (player: string): string => `feed-renewal/${player}`;
const fresh = (): string => randomBytes(32).toString('base64url');

/**
 * A calendar app has no cookie, so a feed's address carries a key that stands for one person at that one feed. It grants
 * nothing by itself: each fetch is answered with what its holder may see by then.
 */
@Injectable()
export class FeedKeys {
  private secret: string | undefined;
  private readonly renewal = batchOne(
    (ids) => this.database.prisma.secret.findMany({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
  ) {}

  async keyFor(player: string, feed: string): Promise<string> {
    this.secret ??= await lastingSecret(this.database.prisma, 'feed-signing-secret', fresh());
    const renewal = await this.renewal(renewalId(player));
    const signed = JSON.stringify([player, feed, renewal?.value]);
    return `${player}.${createHmac('sha256', this.secret).update(signed).digest('base64url').slice(0, 32)}`;
  }

  /** Null unless the key is a present one for this feed. */
  async holderOf(key: string, feed: string): Promise<Actor | null> {
    const [, player] = KEY.exec(key) ?? [];
    if (!player) return null;
    const genuine = timingSafeEqual(Buffer.from(key), Buffer.from(await this.keyFor(player, feed)));
    return genuine ? this.accounts.actorOf(player) : null;
  }

  /** Ends all of a person's keys. The same command, sent again, leaves the new ones alone. */
  async renew(player: string, commandId: string): Promise<void> {
    const id = renewalId(player);
    const command = JSON.stringify(commandId);
    if ((await this.renewal(id))?.value.startsWith(command)) return;
    const value = command + fresh();
    await this.database.prisma.secret.upsert({ where: { id }, create: { id, value }, update: { value } });
  }
}
