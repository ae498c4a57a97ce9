import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { clientAddress } from '../accounts/client-address';
import type { GraphqlContext } from '../graphql/context';
import { report } from '../server/log';
import { Settings } from '../server/settings';
import { Allowance, WINDOW_MS } from './allowance';
import { sweepAttempts } from './attempts';
import { COMMANDS_A_MINUTE, DEAR_WORK_A_MINUTE, REQUESTS_A_MINUTE } from './shares';

const SHARE_EVERY_MS = 1_000;

/** Whose allowance pays: the person's, or else their address's. Null for this machine, where the site renders its pages. */
export function payerOf({ actor, request }: Pick<GraphqlContext, 'actor' | 'request'>): string | null {
  return actor?.id ?? clientAddress(request);
}

/** How often anyone may ask for things, over all instances. */
@Injectable()
export class Allowances implements OnApplicationBootstrap, OnApplicationShutdown {
  readonly requests = new Allowance(
    'requests',
    REQUESTS_A_MINUTE,
    'Too many requests have come from your network.',
  );
  readonly commands = new Allowance('commands', COMMANDS_A_MINUTE, 'You have sent too many commands.');
  readonly dearWork = new Allowance(
    'dear-work',
    DEAR_WORK_A_MINUTE,
    'You have asked for too many previews, files or new games.',
  );

  private timer: NodeJS.Timeout | undefined;
  private sharing: Promise<void> | null = null;
  private sweptAt = Date.now();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  onApplicationBootstrap(): void {
    if (this.settings.mode !== 'serve') return;
    this.timer = setInterval(() => {
      this.sharing ??= this.share(Date.now())
        .catch(report)
        .finally(() => (this.sharing = null));
    }, SHARE_EVERY_MS).unref();
  }

  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.timer);
    await this.sharing;
  }

  private async share(now: number): Promise<void> {
    const all = [this.requests, this.commands, this.dearWork];
    for (const allowance of all) allowance.forgetEnded(now);
    if (!this.database.exclusive) for (const allowance of all) await allowance.share(this.database, now);
    if (now - this.sweptAt < WINDOW_MS) return;
    this.sweptAt = now;
    await sweepAttempts(this.database, now);
  }
}
