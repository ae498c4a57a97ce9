import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, type Prisma } from '@spellkeeper/database';
import type { Game, GameSummary } from '@spellkeeper/game';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { batchOne } from '../graphql/batch';
import { paginate, type Connection, type PageArguments } from '../graphql/pagination';
import { gameStream } from './game-stream';
import { gamesProjection, summaryIn } from './games.projection';

/** What GraphQL's `Game` is resolved from. Lists take it from the read model, and fold a game only if asked for more. */
export interface GameNode {
  readonly id: string;
  readonly summary: GameSummary;
}

export interface FoldedGame extends GameNode {
  readonly game: Game;
  readonly version: number;
}

export type GameFilter = 'ALL' | 'MY_TURN' | 'THEIR_TURN' | 'FINISHED';

/** Finds games. */
@Injectable()
export class Games implements OnModuleInit {
  private readonly listed = batchOne(
    (ids) => this.list({ where: { id: { in: ids } } }),
    ({ id }) => id,
  );

  constructor(
    private readonly database: Database,
    private readonly ledger: Ledger,
    private readonly projections: Projections,
  ) {}

  onModuleInit(): void {
    this.projections.add(gamesProjection);
  }

  load(id: string): Promise<GameNode | null> {
    return this.listed(id);
  }

  /** The whole game, now or at any version from `atLeast` on. */
  async fold(id: string, atLeast?: number): Promise<FoldedGame | null> {
    const { state: game, version } = await this.ledger.read(gameStream, id, atLeast);
    return game && { id, summary: game.summary, game, version };
  }

  async whole(node: GameNode | FoldedGame): Promise<FoldedGame> {
    const folded = 'game' in node ? node : await this.fold(node.id);
    if (!folded) throw new Error(`The game ${node.id} is listed, but has no events.`);
    return folded;
  }

  playedBy(
    playerIds: readonly string[],
    filter: GameFilter,
    page: PageArguments,
  ): Promise<Connection<GameNode>> {
    const mine = { hasSome: [...playerIds] };
    const filters: Record<GameFilter, Prisma.GameWhereInput> = {
      ALL: { status: { not: 'cancelled' } },
      MY_TURN: { awaited: mine },
      THEIR_TURN: { status: { in: ['waiting', 'playing'] }, NOT: { awaited: mine } },
      FINISHED: { status: 'finished' },
    };
    return paginate(page, {
      fetch: (after, take) =>
        this.list({
          where: {
            OR: [{ players: mine }, { scorer: { in: [...playerIds] } }],
            ...filters[filter],
            ...(after !== null && { position: { lt: after } }),
          },
          orderBy: { position: 'desc' },
          take,
        }),
      placeOf: ({ position }) => position,
    });
  }

  playing(): Promise<GameNode[]> {
    return this.list({ where: { status: 'playing' } });
  }

  /** Whether a game that has not ended seats this player and any of the others. */
  async seatTogether(player: string, others: readonly string[]): Promise<boolean> {
    const AND = [{ players: { has: player } }, { players: { hasSome: [...others] } }];
    return (await this.list({ where: { AND, status: { in: ['waiting', 'playing'] } }, take: 1 })).length > 0;
  }

  async withClockRunning(): Promise<GameNode[]> {
    return (await this.playing()).filter(({ summary }) => summary.turn?.deadline);
  }

  private async list(
    query: Pick<Prisma.GameFindManyArgs, 'where' | 'orderBy' | 'take'>,
  ): Promise<(GameNode & { position: number })[]> {
    await this.projections.caughtUp(gamesProjection);
    const rows = await this.database.prisma.game.findMany(query);
    return rows.map((row) => ({ id: row.id, position: row.position, summary: summaryIn(row) }));
  }
}
