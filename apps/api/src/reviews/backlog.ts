import { Injectable } from '@nestjs/common';
import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { gamesProjection } from '../games/games.projection';
import { log } from '../server/log';
import type { Urgency } from './reviewer';
import { Reviews } from './reviews';

const GAMES_AT_A_TIME = 50;

/** The finished games that a person played in and that have no review yet, oldest first. */
@Injectable()
export class Backlog {
  /** Of the row that says how far it has got. */
  static readonly ID = 'reviews';

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly reviews: Reviews,
  ) {}

  /** Reviews them one by one, and says how many it went through. */
  async clear(urgency: Urgency): Promise<number> {
    const { game, reviewBacklog } = this.database.prisma;
    const id = Backlog.ID;
    let position = (await reviewBacklog.findUnique({ where: { id } }))?.position ?? 0;
    for (let done = 0; ;) {
      await this.projections.caughtUp(gamesProjection);
      const games = await game.findMany({
        where: { settled: { gt: position } },
        orderBy: { settled: 'asc' },
        select: { id: true, settled: true, players: true },
        take: GAMES_AT_A_TIME,
      });
      if (games.length === 0) return done;
      for (const { id: finished, settled, players } of games) {
        if (players.length > 0) done += await this.review(finished, urgency);
        position = settled ?? position;
      }
      await reviewBacklog.upsert({ where: { id }, create: { id, position }, update: { position } });
    }
  }

  /** Works every review out again. Charts keep their old figures meanwhile. */
  async rebuild(urgency: Urgency): Promise<number> {
    const { prisma } = this.database;
    await prisma.$transaction([prisma.review.deleteMany(), prisma.reviewBacklog.deleteMany()]);
    return this.clear(urgency);
  }

  /** One game that cannot be reviewed must not hold up the rest. It is tried again when somebody opens it. */
  private async review(game: string, urgency: Urgency): Promise<0 | 1> {
    try {
      await this.reviews.work(game, urgency);
      return 1;
    } catch (error) {
      urgency.signal?.throwIfAborted();
      log.error({ err: error, game }, 'A game could not be reviewed.');
      return 0;
    }
  }
}
