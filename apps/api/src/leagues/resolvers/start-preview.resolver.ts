import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  boardCount,
  fixtureCount,
  fixturesOfRound,
  nameOfRound,
  roundCount,
  seasonRules,
  type Rosters,
  type Season,
} from '@spellkeeper/competition';
import { fold, valid, type Checked, type Refusal } from '@spellkeeper/decider';
import { Teams } from '../../clubs/teams';
import type { GraphqlContext } from '../../graphql/context';
import { STAND_IN_SEED } from '../commands/season-contexts';
import { Leagues } from '../records/leagues';
import { SeasonStates } from '../records/season-states';
import { Seasons, type SeasonNode } from '../records/seasons';
import { divisionNode } from './divisions';
import { warningsOn } from './start-warnings';

interface Preview {
  readonly obstacle: Refusal | null;
  readonly warnings: string[];
  readonly roundCount: number;
  readonly fixtureCount: number;
  readonly gameCount: number;
  readonly rounds: object[];
}

@Resolver('Season')
export class StartPreviewResolver {
  /** The organiser's page asks again at every change, and a large draw holds up the server while it is made. */
  private readonly draws = new WeakMap<Season, { rosters: string; draw: Checked<Season> }>();

  constructor(
    private readonly leagues: Leagues,
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly teams: Teams,
  ) {}

  /** Asks the rules what starting would do, and stores nothing. */
  @ResolveField()
  async preview(node: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<Preview | null> {
    if (node.started || !(await this.leagues.permits('StartSeason', node.league, actor))) return null;
    const season = await this.states.load(node.id);
    const { state } = season;
    if (state.started) return null;
    const teams = await Promise.all(state.entrants.map(({ team }) => this.teams.load(team)));
    const byId = new Map<string | null | undefined, unknown>(teams.map((team) => [team.id, team]));
    const draw = this.drawOf(state, Object.fromEntries(teams.map(({ id, roster }) => [id, roster])));
    const drawn = draw.ok ? draw.value : state;
    const fixtures = draw.ok ? fixtureCount(state) : 0;
    return {
      obstacle: draw.ok ? null : draw.refusal,
      warnings: warningsOn(state, teams, await this.seasonBefore(node)),
      roundCount: draw.ok ? roundCount(state) : 0,
      fixtureCount: fixtures,
      gameCount: fixtures * boardCount(state.settings),
      rounds: drawn.rounds.map((round) => ({
        number: round.number,
        name: nameOfRound(drawn, round),
        division: divisionNode(season, round.division),
        resting: round.byes.map((team) => byId.get(team)),
        fixtures: fixturesOfRound(drawn, round).map(({ home, away, duty }) => ({
          home: byId.get(home),
          away: byId.get(away),
          moderatorTeam: byId.get(duty?.team),
        })),
      })),
    };
  }

  private async seasonBefore({ league, number }: SeasonNode): Promise<Season | null> {
    const last = (await this.seasons.ofLeague(league)).find((season) => season.number === number - 1);
    return last ? (await this.states.load(last.id)).state : null;
  }

  private drawOf(season: Season, rosters: Rosters): Checked<Season> {
    const basis = JSON.stringify(rosters);
    const kept = this.draws.get(season);
    if (kept?.rosters === basis) return kept.draw;
    const context = { now: Date.now(), organiser: '', rosters, lotsSeed: STAND_IN_SEED };
    const started = seasonRules.decide(season, { type: 'StartSeason' }, context);
    const draw = started.ok ? valid(fold(seasonRules.evolve, season, started.events) ?? season) : started;
    this.draws.set(season, { rosters: basis, draw });
    return draw;
  }
}
