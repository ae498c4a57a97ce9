import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import { Pump, type Row } from '@spellkeeper/ledger';
import { LRUCache } from 'lru-cache';
import { Accounts } from '../accounts/accounts';
import { Mailer, type Posted } from '../mail/mailer';
import { report } from '../server/log';
import { Settings } from '../server/settings';
import { Choices, type Choice } from './choices';
import { Facts } from './facts';
import { writeLetter } from './letter';
import type { Addressee } from './notice-kind';
import { noticeKind } from './notice-kinds';
import { STOP_EMAIL_PATH } from './stop-email-route';

/** Long enough for notices that come together, such as a round's duties, to share an e-mail. */
export const GATHER_MS = 2_000;
/** Longer than a send can take. After it, a killed process's letter is tried by another. */
const CLAIM_MS = 5 * 60_000;
const LOOK_AGAIN_MS = 60_000;
const LONGEST_BACKOFF_MS = 5 * 60_000;
/** A mailbox can stay full for ever. Mail servers themselves give up after about this long. */
const LONGEST_DEFERRED_MS = 4 * 24 * 60 * 60_000;

function backoffMs(failures: number): number {
  return Math.min(LONGEST_BACKOFF_MS, 1000 * 2 ** failures);
}

/** E-mails the notices that are owed. It is apart from the job queue, so a mail server that is down holds up no job. */
@Injectable()
export class Postbag implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pump = new Pump(() => this.empty(), 0, report);
  // An announcement is one audience and many letters, and must not be looked up again for each.
  private readonly audiences = new LRUCache<string, Addressee<unknown>[]>({ max: 100, ttl: GATHER_MS });
  private timer: NodeJS.Timeout | undefined;
  private stopping = false;
  private outage = { failures: 0, until: 0 };

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly mailer: Mailer,
    private readonly facts: Facts,
    private readonly accounts: Accounts,
    private readonly choices: Choices,
  ) {}

  onApplicationBootstrap(): void {
    this.wake();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping = true;
    await this.pump.stop();
    clearTimeout(this.timer);
  }

  wake(): void {
    if (this.mailer.isOn && this.settings.role !== 'site') this.pump.wake();
  }

  private async empty(): Promise<void> {
    while (!this.stopping) {
      const next = await this.database.prisma.notice.findFirst({
        where: { mailAt: { not: null } },
        orderBy: { mailAt: 'asc' },
      });
      const waitMs = Math.max(Number(next?.mailAt ?? Infinity), this.outage.until) - Date.now();
      if (!next || waitMs > 0) {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.wake(), Math.min(waitMs, LOOK_AGAIN_MS));
        return;
      }
      await this.post(next);
    }
  }

  /** Claims one person's notices of one kind, so that no other process sends them too. */
  private async post({ player, kind }: Choice): Promise<void> {
    const { notice } = this.database.prisma;
    const now = Date.now();
    const claimed = await notice.updateManyAndReturn({
      where: { player, kind, mailAt: { lte: new Date(now + GATHER_MS) } },
      data: { mailAt: new Date(now + CLAIM_MS) },
    });
    if (claimed.length === 0) return;
    claimed.sort((one, other) => one.id - other.id);
    const posted = await this.send({ player, kind }, claimed);
    this.noteReach(posted);

    const which = { id: { in: claimed.map(({ id }) => id) } };
    const { attempts } = at(claimed, 0);
    const isRecent = claimed.some((row) => now - Number(row.at) < LONGEST_DEFERRED_MS);
    if ((posted === 'deferred' && isRecent) || posted === 'unreachable') {
      const mailAt = new Date(Date.now() + (posted === 'deferred' ? backoffMs(attempts) : 0));
      await notice.updateMany({ where: { ...which, read: false }, data: { mailAt, attempts: attempts + 1 } });
    } else {
      const mailedAt = posted === 'sent' ? new Date() : undefined;
      await notice.updateMany({ where: which, data: { mailAt: null, mailedAt } });
    }
  }

  private noteReach(posted: Posted | 'needless'): void {
    if (posted === 'needless') return;
    const { failures } = this.outage;
    this.outage =
      posted === 'unreachable'
        ? { failures: failures + 1, until: Date.now() + backoffMs(failures) }
        : { failures: 0, until: 0 };
  }

  private async send(choice: Choice, claimed: readonly Row<'Notice'>[]): Promise<Posted | 'needless'> {
    const { player } = choice;
    const kind = noticeKind(choice.kind);
    const [reader, delivery] = await Promise.all([
      this.accounts.actorOf(player),
      this.choices.of(player, kind.name),
    ]);
    const to = reader && (await this.accounts.emailOf(reader));
    if (!to || delivery !== 'site-and-email') return 'needless';
    const worded = claimed.map(async ({ about }) => {
      const key = JSON.stringify([kind.name, about]);
      const audience = this.audiences.get(key) ?? (await kind.audience(about, this.facts));
      this.audiences.set(key, audience, { noUpdateTTL: true });
      const own = audience.find((addressee) => reader.playerIds.includes(addressee.player));
      return own ? [await kind.word(own.about, this.facts)] : [];
    });
    const notices = (await Promise.all(worded)).flat();
    if (notices.length === 0) return 'needless';

    const token = await this.choices.stopToken(choice);
    const link = (path: string): string => this.mailer.link(path);
    const first = at(claimed, 0);
    return this.mailer.send({
      to,
      id: `notice-${first.id}-${claimed.length}-${Number(first.at)}`,
      stopUrl: link(`${STOP_EMAIL_PATH}?token=${token}`),
      ...writeLetter(notices, { label: kind.label, stopUrl: link(`/notices/stop?token=${token}`), link }),
    });
  }
}
