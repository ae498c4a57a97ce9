import { Args, Context, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Database } from '@spellkeeper/database';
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
      const rows = await this.database.prisma.accuracy.findMany({
        where: { player: { in: [...ids] }, rules, ...(!isOwn && { practice: false }) },
        orderBy: { endedAt: 'desc' },
        take: last,
      });
      const listed = await Promise.all(
        rows.map(({ game }) => isOwn || this.privacy.lists(actor, 'game', game)),
      );
      const games = rows
        .filter((_, place) => listed[place])
        .map((row) => ({ ...row, gameId: row.game, at: row.endedAt, isPractice: row.practice }));
      return { title, games: games.reverse() };
    });
    return (await Promise.all(histories)).filter(({ games }) => games.length > 0);
  }
}
