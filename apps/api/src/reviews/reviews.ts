import { Injectable } from '@nestjs/common';
import { Database, type Prisma } from '@spellkeeper/database';
import { at } from '@spellkeeper/decider';
import { Projections } from '@spellkeeper/ledger';
import { accuracyOf } from '@spellkeeper/solver';
import { Games, type FoldedGame } from '../games/games';
import { gamesProjection } from '../games/games.projection';
import { batchOne } from '../graphql/batch';
import { isPractice } from '../standings/played-game';
import { Reviewer, type Findings, type Urgency } from './reviewer';

export interface Review extends Findings {
  readonly reviewedAt: number;
}

/** Keeps each finished game's review, and its players' accuracy. */
@Injectable()
export class Reviews {
  private readonly load = batchOne(
    (ids) => this.database.prisma.review.findMany({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
    private readonly games: Games,
    private readonly reviewer: Reviewer,
  ) {}

  /** Null until it has been worked out, and again after a ruling. */
  async of({ id, version }: FoldedGame): Promise<Review | null> {
    const row = await this.load(id);
    if (!row || row.version < version) return null;
    // Prisma types every JSON column alike; this one is only ever written below.
    return { ...(row.findings as unknown as Findings), reviewedAt: Number(row.reviewedAt) };
  }

  /** Does nothing for a game that has not finished, or whose review is up to date. */
  async work(id: string, urgency: Urgency): Promise<void> {
    const folded = await this.games.fold(id);
    if (folded?.summary.status !== 'finished' || (await this.of(folded))) return;
    await this.keep(folded, await this.reviewer.examine(folded, urgency));
  }

  private async keep({ id, version, summary }: FoldedGame, findings: Findings): Promise<void> {
    const { prisma } = this.database;
    await this.projections.caughtUp(gamesProjection);
    const { endedAt } = await prisma.game.findUniqueOrThrow({ where: { id }, select: { endedAt: true } });
    const about = {
      game: id,
      rules: summary.rules,
      endedAt: endedAt ?? new Date(),
      practice: isPractice(summary),
    };
    const figures = findings.seats.flatMap((mark) => {
      const { player, bot } = at(summary.seats, mark.seat);
      const percent = accuracyOf(mark);
      if (!player || bot || percent === null || summary.result?.voided) return [];
      return { ...about, seat: mark.seat, player, percent, proved: mark.proved };
    });
    const row = {
      id,
      version,
      reviewedAt: new Date(),
      findings: findings as unknown as Prisma.InputJsonValue,
    };

    await prisma.$transaction(async ({ review, accuracy }) => {
      // A slow review of an older version must not replace a newer one.
      await review.deleteMany({ where: { id, version: { lt: version } } });
      const { count } = await review.createMany({ data: row, skipDuplicates: true });
      if (count === 0) return;
      await accuracy.deleteMany({ where: { game: id } });
      await accuracy.createMany({ data: figures });
    });
  }
}
