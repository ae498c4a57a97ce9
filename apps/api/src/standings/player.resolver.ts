import { Args, Context, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { marksOf } from '@spellkeeper/competition/standings';
import { Database } from '@spellkeeper/database';
import { isNameOnly, NAME_ONLY_PREFIX } from '@spellkeeper/game';
import { Ledger, Projections } from '@spellkeeper/ledger';
import { Accounts } from '../accounts/accounts';
import { Players, type Player } from '../accounts/players';
import { claimStream } from '../claims/claim-stream';
import { slug } from '../clubs/address';
import { Teams, type Team } from '../clubs/teams';
import { gamesProjection, summaryIn } from '../games/games.projection';
import type { GraphqlContext } from '../graphql/context';
import type { Connection, PageArguments } from '../graphql/pagination';
import { pageOf } from '../leagues/resolvers/page-of';
import { Departures } from '../leaving/departures';
import { BOT_PREFIX, type Actor } from '../policy/actor';
import { Privacy } from '../privacy/privacy';
import { Archive } from './archive';
import type { CareerNode } from './career.resolver';
import { featsIn, isPractice } from './played-game';
import { personalBests, type RecordNode } from './record-nodes';

const MOST_GAMES_SEARCHED = 500;

@Resolver('Player')
export class PlayerResolver {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly privacy: Privacy,
    private readonly players: Players,
    private readonly teams: Teams,
    private readonly archive: Archive,
    private readonly ledger: Ledger,
    private readonly departures: Departures,
  ) {}

  @Query()
  async player(@Args('id') address: string): Promise<Player | null> {
    const id = address.slice(address.lastIndexOf('-') + 1);
    if (!/^\w+$/.test(id)) return null;
    const forms = [id, NAME_ONLY_PREFIX + id];
    const owners = await Promise.all(forms.map((form) => this.accounts.actorOf(form)));
    const erased = (await this.departures.include(id)) ? [id] : [];
    const where = { id: { in: [NAME_ONLY_PREFIX + id, BOT_PREFIX + id, ...erased] } };
    const found = (owners.find(Boolean) ?? (await this.database.prisma.name.findFirst({ where })))?.id;
    return found ? this.players.load(await this.personBehind(found)) : null;
  }

  @ResolveField()
  address({ id, name }: Player): string {
    return `${slug(name, 'player')}-${id.slice(id.lastIndexOf('-') + 1)}`;
  }

  @ResolveField('teams')
  async teamsOf({ id }: Player, page: PageArguments, { actor }: GraphqlContext): Promise<Connection<Team>> {
    const teams = await this.teams.joinedBy(await this.personBehind(id));
    const listed = await Promise.all(teams.map((team) => this.privacy.lists(actor, 'team', team.id)));
    return pageOf(
      teams.filter((_, index) => listed[index]),
      page,
    );
  }

  @ResolveField()
  async career(@Parent() { id }: Player, @Context() { actor }: GraphqlContext): Promise<CareerNode> {
    const player = await this.personBehind(id);
    return { player, annals: await this.archive.annalsFor(player, actor) };
  }

  private async personBehind(player: string): Promise<string> {
    if (!isNameOnly(player)) return player;
    return (await this.ledger.read(claimStream, player)).state ?? player;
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
