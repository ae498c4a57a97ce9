import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Database, type Prisma } from '@spellkeeper/database';
import type { Row } from '@spellkeeper/ledger';
import { Accounts } from '../accounts/accounts';
import type { Player } from '../accounts/players';
import { GAME_KINDS } from '../games/game-kinds';
import { badInput } from '../graphql/errors';
import type { Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';

const MOST_GAMES = 100;

interface AccuracyPoint {
  readonly gameId: string;
  readonly at: Date;
  readonly percent: number;
  readonly proved: boolean;
  readonly isPractice: boolean;
}

interface AccuracyHistory {
  readonly title: string;
  readonly games: readonly AccuracyPoint[];
}

@Resolver('Player')
export class AccuracyResolver {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly privacy: Privacy,
  ) {}

  @ResolveField()
  async accuracy(
    @Parent() { id }: Player,
    @Args('last') last: number,
    @Context('actor') actor: Actor | null,
  ): Promise<AccuracyHistory[]> {
    if (last < 1 || last > MOST_GAMES) throw badInput(`"last" must be from 1 to ${MOST_GAMES} here.`);
    const isOwn = !!actor?.playerIds.includes(id);
    const ids = (await this.accounts.actorOf(id))?.playerIds ?? [id];
    const titles = new Map(GAME_KINDS.map(({ rules, title }) => [rules.name, title]));
    const histories = [...titles].map(async ([rules, title]) => {
      const where = { player: { in: [...ids] }, rules, ...(!isOwn && { practice: false }) };
      const rows = await this.latest(where, last, (game) => isOwn || this.privacy.lists(actor, 'game', game));
      const games = rows.map((row) => ({
        ...row,
        gameId: row.game,
        at: row.endedAt,
        isPractice: row.practice,
      }));
      return { title, games: games.reverse() };
    });
    return (await Promise.all(histories)).filter(({ games }) => games.length > 0);
  }

  /** A hidden game takes no place from one that is shown, or it would move an outsider's chart. */
  private async latest(
    where: Prisma.AccuracyWhereInput,
    count: number,
    isShown: (game: string) => boolean | Promise<boolean>,
  ): Promise<Row<'Accuracy'>[]> {
    const shown: Row<'Accuracy'>[] = [];
    for (let skip = 0, take = count; shown.length < count; skip += take, take = MOST_GAMES) {
      const rows = await this.database.prisma.accuracy.findMany({
        where,
        orderBy: [{ endedAt: 'desc' }, { game: 'asc' }, { seat: 'asc' }],
        skip,
        take,
      });
      const verdicts = await Promise.all(rows.map(({ game }) => isShown(game)));
      shown.push(...rows.filter((_, place) => verdicts[place]));
      if (rows.length < take) break;
    }
    return shown.slice(0, count);
  }
}
