import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  boardCount,
  planSeason,
  playersNeeded,
  type Rosters,
  type Season,
  type Settings,
} from '@spellkeeper/competition';
import type { Refusal } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { LRUCache } from 'lru-cache';
import { Teams, type Team } from '../../clubs/teams';
import type { GraphqlContext } from '../../graphql/context';
import type { Actor } from '../../policy/actor';
import { permits, type CommandName } from '../../policy/policy';
import { Leagues } from '../records/leagues';
import type { SeasonNode } from '../records/seasons';
import { rolesInLeague } from '../roles';
import { seasonStream } from '../streams';

type Plan = ReturnType<typeof planSeason>;

interface Preview {
  readonly obstacle: Refusal | null;
  readonly warnings: string[];
  readonly fixtureCount: number;
  readonly gameCount: number;
  readonly rounds: object[];
}

/** The fields of a season that its organiser works from. */
@Resolver('Season')
export class OrganisingResolver {
  /** Each season's latest plan, with what it was made from. The largest holds up the server while it is made. */
  private readonly plans = new LRUCache<string, { basis: string; plan: Plan }>({ max: 50 });

  constructor(
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly teams: Teams,
  ) {}

  /** Asks the rules what starting would do, and stores nothing. */
  @ResolveField()
  async preview(node: SeasonNode, _: unknown, context: GraphqlContext): Promise<Preview | null> {
    if (!(await this.viewerCanStart(node, _, context))) return null;
    const { state: season, version } = await this.ledger.read(seasonStream, node.id);
    if (!season || season.started) return null;
    const teams = await Promise.all(season.entrants.map(({ team }) => this.teams.load(team)));
    const teamOf = (wanted?: string | null): Team | undefined => teams.find((team) => team.id === wanted);
    const rosters = Object.fromEntries(teams.map((team) => [team.id, team.roster]));
    const plan = this.planOf(node.id, version, season, rosters);
    const events = plan.ok ? plan.events : [];
    const duties = events.flatMap((event) => (event.type === 'DutiesPlanned' ? event.duties : []));
    const moderating = new Map(duties.map(({ fixture, team }) => [fixture, team]));
    return {
      obstacle: plan.ok ? null : plan.refusal,
      warnings: teams.flatMap((team) => warningOn(team, season.settings) ?? []),
      fixtureCount: duties.length,
      gameCount: duties.length * boardCount(season.settings),
      rounds: events
        .filter((event) => event.type === 'RoundScheduled')
        .map(({ round, resting, fixtures }) => ({
          number: round,
          resting: teamOf(resting),
          fixtures: fixtures.map(({ number, home, away }) => ({
            home: teamOf(home),
            away: teamOf(away),
            moderatorTeam: teamOf(moderating.get(number)),
          })),
        })),
    };
  }

  @ResolveField()
  async viewerCanEnterTeams(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    return season.status === 'setting-up' && this.may('EnterTeam', season, actor);
  }

  @ResolveField()
  async viewerCanChangeSettings(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    return season.status !== 'ended' && this.may('ChangeSeasonSettings', season, actor);
  }

  @ResolveField()
  async viewerCanStart(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    return season.status === 'setting-up' && this.may('StartSeason', season, actor);
  }

  @ResolveField()
  async viewerCanReturnToSetUp(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    const underWay = season.status !== 'setting-up' && season.status !== 'ended';
    return underWay && !season.playBegan && this.may('ReturnSeasonToSetUp', season, actor);
  }

  @ResolveField()
  async viewerCanOpenNextRound(season: SeasonNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    const oneIsLeft = season.status !== 'ended' && season.rounds.at(-1)?.openedAt === null;
    return oneIsLeft && this.may('OpenRound', season, actor);
  }

  private planOf(id: string, version: number, season: Season, rosters: Rosters): Plan {
    const basis = JSON.stringify([version, rosters]);
    const kept = this.plans.get(id);
    if (kept?.basis === basis) return kept.plan;
    const plan = planSeason(season, { rosters });
    this.plans.set(id, { basis, plan });
    return plan;
  }

  private async may(command: CommandName, { league }: SeasonNode, actor: Actor | null): Promise<boolean> {
    return actor !== null && permits(command, actor, rolesInLeague(await this.leagues.load(league), actor));
  }
}

function warningOn({ name, roster, captain }: Team, settings: Settings): string | null {
  const needed = playersNeeded(settings);
  if (roster.length === 0)
    return `${name} has no players yet, so it would forfeit its boards unless some join.`;
  if (roster.length < needed) {
    return `${name} has ${roster.length} of the ${needed} players that a fixture needs, and would forfeit the boards it cannot fill.`;
  }
  return captain ? null : `${name} has no captain, so its line-ups would follow the order of its roster.`;
}
