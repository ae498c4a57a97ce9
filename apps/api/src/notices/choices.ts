import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { lastingSecret } from '../accounts/signing-secret';
import { batchMany } from '../graphql/batch';

export const DELIVERIES = ['site-and-email', 'site', 'off'] as const;
export type Delivery = (typeof DELIVERIES)[number];

export interface Choice {
  readonly player: string;
  readonly kind: string;
}

/** How each person wants each kind of notice, and the links in e-mail that change it with no signing in. */
@Injectable()
export class Choices {
  private secret: string | undefined;
  private readonly made = batchMany(
    (players) => this.database.prisma.noticeChoice.findMany({ where: { player: { in: players } } }),
    ({ player }) => player,
  );

  constructor(private readonly database: Database) {}

  async of(player: string, kind: string): Promise<Delivery> {
    const chosen = (await this.made(player)).find((choice) => choice.kind === kind)?.delivery;
    return DELIVERIES.find((delivery) => delivery === chosen) ?? 'site-and-email';
  }

  async choose({ player, kind }: Choice, delivery: Delivery): Promise<void> {
    await this.database.prisma.noticeChoice.upsert({
      where: { player_kind: { player, kind } },
      create: { player, kind, delivery },
      update: { delivery },
    });
  }

  /** It can do one thing only: stop one kind of e-mail to one person. */
  async stopToken({ player, kind }: Choice): Promise<string> {
    const { prisma } = this.database;
    this.secret ??= await lastingSecret(prisma, 'notice-link-secret', randomBytes(32).toString('base64url'));
    const claim = `${player}.${kind}`;
    return `${claim}.${createHmac('sha256', this.secret).update(claim).digest('base64url')}`;
  }

  /** Null unless we made the token. */
  async named(token: string): Promise<Choice | null> {
    const [player = '', kind = ''] = token.split('.');
    const [given, ours] = [Buffer.from(token), Buffer.from(await this.stopToken({ player, kind }))];
    return given.length === ours.length && timingSafeEqual(given, ours) ? { player, kind } : null;
  }

  async stopEmail(token: string): Promise<Choice | null> {
    const choice = await this.named(token);
    if (choice && (await this.of(choice.player, choice.kind)) !== 'off') await this.choose(choice, 'site');
    return choice;
  }
}
