import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { marksOf } from '@spellkeeper/competition/standings';
import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { Players, type Player } from '../accounts/players';
import { slug } from '../clubs/address';
import { Teams, type Team } from '../clubs/teams';
import { gamesProjection, summaryIn } from '../games/games.projection';
import type { GraphqlContext } from '../graphql/context';
import type { Connection, PageArguments } from '../graphql/pagination';
import { BOT_PREFIX, type Actor } from '../policy/actor';
import { Archive } from './archive';
import type { CareerNode } from './career.resolver';
import { featsIn, isPractice } from './played-game';
import { personalBests, type RecordNode } from './record-nodes';

const MOST_GAMES_SEARCHED = 500;

@Resolver('Player')
export class PlayerResolver {
  constructor(
    private readonly database: Database,
    private readonly players: Players,
    private readonly teams: Teams,
    private readonly archive: Archive,
  ) {}

  @Query()
  async player(@Args('id') address: string): Promise<Player | null> {
    const id = address.slice(address.lastIndexOf('-') + 1);
    if (!/^\w+$/.test(id)) return null;
    const { user, name } = this.database.prisma;
    const person = await user.findFirst({
      where: { OR: [{ playerId: id }, { guestPlayerIds: { has: id } }] },
    });
    const found = person?.playerId ?? (await name.findUnique({ where: { id: BOT_PREFIX + id } }))?.id;
    return found ? this.players.load(found) : null;
  }

  @ResolveField()
  address({ id, name }: Player): string {
    return `${slug(name, 'player')}-${id.replace(BOT_PREFIX, '')}`;
  }

  @ResolveField('teams')
  teamsOf(@Parent() { id }: Player, @Args() page: PageArguments): Promise<Connection<Team>> {
    return this.teams.ofPlayer(page, id);
  }

  @ResolveField()
  async career(@Parent() { id }: Player, @Context() { actor }: GraphqlContext): Promise<CareerNode> {
    return { player: id, annals: await this.archive.annalsFor(id, actor) };
  }
}

@Resolver('Viewer')
export class PracticeResolver {
  constructor(
    private readonly database: Database,
    private readonly projections: Projections,
  ) {}

  /** Practice is the only play under a guest's id, so here alone must a person's several ids be put together. */
  @ResolveField()
  async practiceBests({ id, playerIds }: Actor): Promise<RecordNode[]> {
    await this.projections.caughtUp(gamesProjection);
    const rows = await this.database.prisma.game.findMany({
      where: { players: { hasSome: [...playerIds] }, status: 'finished' },
      orderBy: { ended: 'desc' },
      take: MOST_GAMES_SEARCHED,
    });
    const feats = rows.toReversed().flatMap((row) => {
      const summary = summaryIn(row);
      const game = { id: row.id, rules: summary.rules, at: Number(row.endedAt) };
      return (isPractice(summary) ? featsIn(summary) : [])
        .filter(({ player, houseRules }) => playerIds.includes(player) && !houseRules)
        .map((feat) => ({ feat: { ...feat, player: id }, game }));
    });
    return personalBests(marksOf(feats));
  }
}
