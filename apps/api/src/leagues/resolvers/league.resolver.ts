import { Args, Context, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { at } from '@spellkeeper/decider';
import { Names } from '../../accounts/names';
import { Players, type Player } from '../../accounts/players';
import type { GraphqlContext } from '../../graphql/context';
import type { Connection, PageArguments } from '../../graphql/pagination';
import { permits } from '../../policy/policy';
import { Leagues, seesHidden, type LeagueRecord } from '../records/leagues';
import { Seasons, type SeasonNode } from '../records/seasons';
import { rolesInLeague } from '../roles';
import { pageOf } from './page-of';

@Resolver('League')
export class LeagueResolver {
  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly names: Names,
    private readonly players: Players,
  ) {}

  @Query('leagues')
  list(
    @Args() { sample, ...page }: PageArguments & { sample?: boolean | null },
    @Context() { actor }: GraphqlContext,
  ): Promise<Connection<LeagueRecord>> {
    return this.leagues.page(page, {
      sample: sample ?? undefined,
      visibility: 'public',
      ...(!seesHidden(actor) && { hidden: false }),
    });
  }

  @Query()
  league(@Args('address') address: string): Promise<LeagueRecord | null> {
    return this.leagues.at(address);
  }

  @ResolveField()
  address({ id }: LeagueRecord): Promise<string> {
    return this.leagues.addressOf(id);
  }

  @ResolveField()
  name({ id }: LeagueRecord): Promise<string> {
    return this.names.load(id);
  }

  @ResolveField()
  organiser({ organiser }: LeagueRecord): Promise<Player> {
    return this.players.load(organiser);
  }

  @ResolveField()
  isSample({ sample }: LeagueRecord): boolean {
    return sample;
  }

  @ResolveField()
  isHidden({ hidden }: LeagueRecord): boolean {
    return hidden;
  }

  @ResolveField()
  async currentSeason({ id }: LeagueRecord): Promise<SeasonNode> {
    return at(await this.seasons.ofLeague(id), 0);
  }

  @ResolveField()
  async season({ id }: LeagueRecord, { number }: { number: number }): Promise<SeasonNode | undefined> {
    return (await this.seasons.ofLeague(id)).find((season) => season.number === number);
  }

  @ResolveField('seasons')
  async allSeasons({ id }: LeagueRecord, page: PageArguments): Promise<Connection<SeasonNode>> {
    return pageOf(await this.seasons.ofLeague(id), page);
  }

  @ResolveField()
  viewerCanOrganise(league: LeagueRecord, _: unknown, { actor }: GraphqlContext): boolean {
    return permits('RenameLeague', actor, rolesInLeague(league, actor));
  }

  @ResolveField()
  async viewerCanAddSeason(league: LeagueRecord, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (!permits('AddSeason', actor, rolesInLeague(league, actor))) return false;
    return (await this.currentSeason(league)).status === 'ended';
  }

  @ResolveField()
  viewerCanHide(league: LeagueRecord, _: unknown, { actor }: GraphqlContext): boolean {
    return league.sample && permits('SetLeagueHidden', actor, rolesInLeague(league, actor));
  }
}
