import { EventEmitter, on } from 'node:events';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import type { Row } from '@spellkeeper/ledger';
import { paginate, type Connection, type PageArguments } from '../graphql/pagination';
import type { Actor } from '../policy/actor';

/** A notice that another process gave rings no bell here, so followers also look this often. */
const LOOK_AGAIN_MS = 30_000;

/** One person's notices on the site. */
@Injectable()
export class Inbox implements OnModuleDestroy {
  private readonly bell = new EventEmitter().setMaxListeners(0);
  private readonly timer = setInterval(() => this.ring(this.bell.eventNames()), LOOK_AGAIN_MS).unref();

  constructor(private readonly database: Database) {}

  onModuleDestroy(): void {
    clearInterval(this.timer);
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
      data: { read: true, mailAt: null },
    });
    this.ring([actor.id]);
  }

  /** Yields at once, and then whenever this person's notices may have changed. */
  follow({ id }: Actor): AsyncIterator<unknown> {
    const rings = on(this.bell, id);
    this.ring([id]);
    return rings;
  }

  ring(players: readonly (string | symbol)[]): void {
    // `on` listens for errors too, and to emit one would end every subscription.
    for (const player of players) if (player !== 'error') this.bell.emit(player);
  }
}

function own({ playerIds }: Actor): { player: { in: string[] } } {
  return { player: { in: [...playerIds] } };
}
