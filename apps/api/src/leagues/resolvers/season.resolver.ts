import { Args, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { teamsIn, hasPlay } from '@spellkeeper/competition';
import { Names } from '../../accounts/names';
import { Players, type Player } from '../../accounts/players';
import { Teams, type Team } from '../../clubs/teams';
import { fixtureId } from '../ids';
import { Fixtures } from '../records/fixtures';
import { Leagues, type LeagueRecord } from '../records/leagues';
import { type FixtureRecord } from '../records/records';
import { SeasonStates } from '../records/season-states';
import { Seasons, type SeasonNode } from '../records/seasons';
import { conclusionOf } from './conclusion';
import { sliced, type Slice } from './slice';

interface RotaShare {
  readonly team: Team;
  readonly duties: number;
  readonly moderators: { player: Player; duties: number }[];
}

@Resolver('Season')
export class SeasonResolver {
  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly names: Names,
    private readonly fixtures: Fixtures,
    private readonly teams: Teams,
    private readonly players: Players,
  ) {}

  @Query()
  season(@Args('id') id: string): Promise<SeasonNode | null> {
    return this.seasons.find(id);
  }

  @ResolveField()
  league({ league }: SeasonNode): Promise<LeagueRecord> {
    return this.leagues.load(league);
  }

  @ResolveField('teams')
  entrants({ teams }: SeasonNode, slice: Slice): Promise<Team[]> {
    return Promise.all(sliced(teams, slice).map((team) => this.teams.load(team)));
  }

  @ResolveField()
  fixture({ id }: SeasonNode, { number }: { number: number }): Promise<FixtureRecord | null> {
    return this.fixtures.find(fixtureId(id, number));
  }

  @ResolveField()
  async rota(
    { id, teams }: SeasonNode,
    { division, first }: { division?: number | null; first?: number | null },
  ): Promise<RotaShare[]> {
    const { state } = await this.states.load(id);
    const listed = (division == null ? teams : teamsIn(state, division)).slice(0, first ?? undefined);
    return Promise.all(
      listed.map(async (team) => {
        const duties = state.fixtures.filter(
          ({ duty, standing }) => duty?.team === team && standing !== 'called-off',
        );
        const named = duties.flatMap(({ duty }) => duty?.player ?? []);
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
  champion({ ending }: SeasonNode): Promise<Team> | null {
    return ending?.champion ? this.teams.load(ending.champion) : null;
  }

  @ResolveField()
  async conclusion({ id, ending }: SeasonNode): Promise<string | null> {
    return ending && conclusionOf((await this.states.load(id)).state, 1, (team) => this.names.load(team));
  }

  @ResolveField()
  async onlyPaceCanChange({ id }: SeasonNode): Promise<boolean> {
    return hasPlay((await this.states.load(id)).state);
  }

  @ResolveField()
  position({ lastChange }: SeasonNode): number {
    return lastChange;
  }
}
