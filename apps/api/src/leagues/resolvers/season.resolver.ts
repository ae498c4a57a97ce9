import { Args, Context, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { among, describeLead, table, ties } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { Players, type Player } from '../../accounts/players';
import { Teams, type Team } from '../../clubs/teams';
import type { GraphqlContext } from '../../graphql/context';
import { fixtureId } from '../ids';
import { Fixtures, storedStage } from '../records/fixtures';
import { Leagues, type LeagueRecord } from '../records/leagues';
import { isCancelled, type FixtureRecord } from '../records/records';
import { Seasons, type SeasonNode } from '../records/seasons';
import { tableNodes, type TableRowNode } from './round.resolver';
import { roundNode, type RoundNode } from './rounds';

interface RotaShare {
  readonly team: Team;
  readonly duties: number;
  readonly moderators: { player: Player; duties: number }[];
}

const NO_CHAMPION = {
  level: 'There is no champion: nothing separates the teams at the top.',
  'nothing-played': 'There is no champion: both sides forfeited every board.',
} as const;

@Resolver('Season')
export class SeasonResolver {
  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly fixtures: Fixtures,
    private readonly teams: Teams,
    private readonly players: Players,
  ) {}

  @Query()
  season(@Args('id') id: string, @Context() { actor }: GraphqlContext): Promise<SeasonNode | null> {
    return this.seasons.visible(id, actor);
  }

  @ResolveField()
  league({ league }: SeasonNode): Promise<LeagueRecord> {
    return this.leagues.load(league);
  }

  @ResolveField('teams')
  entrants({ teams }: SeasonNode): Promise<Team[]> {
    return this.loadTeams(teams);
  }

  @ResolveField()
  async rounds(
    season: SeasonNode,
    { from, to }: { from?: number | null; to?: number | null } = {},
  ): Promise<RoundNode[]> {
    const fixtures = await this.fixtures.ofSeason(season.id);
    return season.rounds
      .filter(({ number }) => number >= (from ?? 1) && number <= (to ?? Infinity))
      .map((round) => roundNode(season, round, fixtures));
  }

  @ResolveField()
  async currentRound(season: SeasonNode): Promise<RoundNode | undefined> {
    const rounds = await this.rounds(season);
    return (
      rounds.find(({ status }) => status === 'open') ?? rounds.findLast(({ openedAt }) => openedAt !== null)
    );
  }

  @ResolveField()
  async nextRound(season: SeasonNode): Promise<RoundNode | undefined> {
    return (await this.rounds(season)).find(({ status }) => status === 'upcoming');
  }

  @ResolveField()
  fixture({ id }: SeasonNode, { number }: { number: number }): Promise<FixtureRecord | null> {
    return this.fixtures.find(fixtureId(id, number));
  }

  @ResolveField()
  async table(season: SeasonNode, { afterRound }: { afterRound?: number | null }): Promise<TableRowNode[]> {
    return tableNodes(season, await this.fixtures.ofSeason(season.id), afterRound);
  }

  @ResolveField()
  async rota({ id, teams }: SeasonNode): Promise<RotaShare[]> {
    const all = (await this.fixtures.ofSeason(id)).filter((fixture) => !isCancelled(fixture));
    return Promise.all(
      teams.map(async (team) => {
        const duties = all.filter(({ duty }) => duty.team === team);
        const named = duties.flatMap(({ duty }) => duty.player ?? []);
        const moderators = [...new Set(named)].map(async (player) => ({
          player: await this.players.load(player),
          duties: named.filter((other) => other === player).length,
        }));
        const [loaded, ...people] = await Promise.all([this.teams.load(team), ...moderators]);
        return { team: loaded, duties: duties.length, moderators: people };
      }),
    );
  }

  @ResolveField()
  async playOffs(
    season: SeasonNode,
  ): Promise<{ decides: string; teams: Team[]; fixtures: FixtureRecord[] }[]> {
    const all = await this.fixtures.ofSeason(season.id);
    const playOffs = all.filter(({ playOff, standing }) => playOff && standing === 'counts');
    return Promise.all(
      ties(storedStage(season, all)).map(async ({ decides, teams }) => ({
        decides,
        teams: await this.loadTeams(teams),
        fixtures: among(teams, playOffs),
      })),
    );
  }

  @ResolveField()
  async lots({
    lotsCommitment,
    lots,
  }: SeasonNode): Promise<{ commitment: string; seed?: string; order: Team[] }> {
    return { commitment: lotsCommitment, seed: lots?.seed, order: await this.loadTeams(lots?.order ?? []) };
  }

  @ResolveField()
  champion({ ending }: SeasonNode): Promise<Team> | null {
    return ending?.champion ? this.teams.load(ending.champion) : null;
  }

  @ResolveField()
  async conclusion(season: SeasonNode): Promise<string | null> {
    if (!season.ending) return null;
    if (season.ending.reason !== 'top-of-table') return NO_CHAMPION[season.ending.reason];
    const { team, lead } = at(table(storedStage(season, await this.fixtures.ofSeason(season.id))), 0);
    return lead && `${(await this.teams.load(team)).name} won the title ${describeLead(lead)}.`;
  }

  @ResolveField()
  async onlyPaceCanChange({ id, playBegan }: SeasonNode): Promise<boolean> {
    return playBegan || (await this.fixtures.ofSeason(id)).some(({ result }) => result);
  }

  @ResolveField()
  position({ lastChange }: SeasonNode): number {
    return lastChange;
  }

  private loadTeams(ids: readonly string[]): Promise<Team[]> {
    return Promise.all(ids.map((id) => this.teams.load(id)));
  }
}
