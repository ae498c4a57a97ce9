import { EventEmitter, on } from 'node:events';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Pump, type Row } from '@spellkeeper/ledger';
import { paginate, type Connection, type PageArguments } from '../graphql/pagination';
import type { Actor } from '../policy/actor';
import { report } from '../server/log';

/** What another process changes rings no bell here, so one query looks for it this often. */
const LOOK_EVERY_MS = 2_000;
/** Each look overlaps the last, for slow commits and for clocks that differ. */
const LOOK_BACK_MS = 5_000;

/** One person's notices on the site. */
@Injectable()
export class Inbox implements OnModuleDestroy {
  private readonly bell = new EventEmitter().setMaxListeners(0);
  private readonly lookout = new Pump(() => this.lookForChanges(), 0, report);
  private readonly timer: NodeJS.Timeout | undefined;

  constructor(private readonly database: Database) {
    if (!database.exclusive) this.timer = setInterval(() => this.lookout.wake(), LOOK_EVERY_MS).unref();
  }

  onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    return this.lookout.stop();
  }

  /** Newest first. */
  page(actor: Actor, page: PageArguments, unreadOnly: boolean): Promise<Connection<Row<'Notice'>>> {
    return paginate(page, {
      fetch: (after, take) =>
        this.database.prisma.notice.findMany({
          where: {
            ...own(actor),
            ...(unreadOnly && { read: false }),
            ...(after !== null && { id: { lt: after } }),
          },
          orderBy: { id: 'desc' },
          take,
        }),
      placeOf: ({ id }) => id,
    });
  }

  unread(actor: Actor): Promise<number> {
    return this.database.prisma.notice.count({ where: { ...own(actor), read: false } });
  }

  /** What has been read on the site is not e-mailed. */
  async markRead(actor: Actor, id: { in: number[] } | { lte: number }): Promise<void> {
    await this.database.prisma.notice.updateMany({
      where: { ...own(actor), read: false, id },
      data: { read: true, mailAt: null, changedAt: new Date() },
    });
    this.ring([actor.id]);
  }

  /** Yields at once, and then whenever this person's notices may have changed. */
  follow({ id }: Actor): AsyncIterator<unknown> {
    const rings = on(this.bell, id);
    this.ring([id]);
    return rings;
  }

  ring(players: readonly string[]): void {
    for (const player of players) this.bell.emit(player);
  }

  private async lookForChanges(): Promise<void> {
    if (this.bell.eventNames().length === 0) return;
    const changed = await this.database.prisma.notice.groupBy({
      by: 'player',
      where: { changedAt: { gt: new Date(Date.now() - LOOK_BACK_MS) } },
    });
    this.ring(changed.map(({ player }) => player));
  }
}

function own({ playerIds }: Actor): { player: { in: string[] } } {
  return { player: { in: [...playerIds] } };
}
