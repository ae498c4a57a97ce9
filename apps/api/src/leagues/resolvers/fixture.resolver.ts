import { Args, Query, ResolveField, Resolver } from '@nestjs/graphql';
import {
  boardPointsOf,
  describeDuty,
  fixtureOf,
  labelOfFixture,
  pointsFor,
  SIDES,
  type BySide,
  type Side,
} from '@spellkeeper/competition';
import { Players, type Player } from '../../accounts/players';
import { Teams, type Team } from '../../clubs/teams';
import { Games } from '../../games/games';
import type { GraphqlContext } from '../../graphql/context';
import { permits } from '../../policy/policy';
import { Officials } from '../officials';
import { Fixtures } from '../records/fixtures';
import { isCancelled, isWalkover, type BoardRecord, type FixtureRecord } from '../records/records';
import { SeasonStates } from '../records/season-states';
import { Seasons, type SeasonNode } from '../records/seasons';
import { groupNodes, type GroupNode } from './divisions';
import type { FIXTURE_STATUSES } from './enums';
import { lineUpsOf, type LineUpNode } from './line-up.resolver';
import { roundNodeOf, type RoundNode } from './rounds';

interface FixtureOutcome extends Record<'matchPoints' | 'boardPoints' | 'gamePoints', BySide<number>> {
  readonly winner: Side | undefined;
  readonly isDoubleForfeit: boolean;
  readonly byPlayOffBoard: boolean;
  readonly revision: number;
}

@Resolver('Fixture')
export class FixtureResolver {
  constructor(
    private readonly seasons: Seasons,
    private readonly states: SeasonStates,
    private readonly fixtures: Fixtures,
    private readonly officials: Officials,
    private readonly teams: Teams,
    private readonly players: Players,
    private readonly games: Games,
  ) {}

  @Query()
  fixture(@Args('id') id: string): Promise<FixtureRecord | null> {
    return this.fixtures.find(id);
  }

  @ResolveField()
  season({ season }: FixtureRecord): Promise<SeasonNode> {
    return this.seasons.load(season);
  }

  @ResolveField()
  async round(fixture: FixtureRecord): Promise<RoundNode> {
    return roundNodeOf(await this.states.load(fixture.season), fixture);
  }

  @ResolveField()
  async label({ season, number }: FixtureRecord): Promise<string | null> {
    return labelOfFixture((await this.states.load(season)).state, number);
  }

  @ResolveField()
  async group({ season: id, number }: FixtureRecord): Promise<GroupNode | undefined> {
    const season = await this.states.load(id);
    const key = fixtureOf(season.state, number);
    return key?.standing === 'counts' ? groupNodes({ season, key })[key.group - 1] : undefined;
  }

  @ResolveField()
  home({ home }: FixtureRecord): Promise<Team> {
    return this.teams.load(home);
  }

  @ResolveField()
  away({ away }: FixtureRecord): Promise<Team> {
    return this.teams.load(away);
  }

  @ResolveField()
  async status(fixture: FixtureRecord): Promise<(typeof FIXTURE_STATUSES)[number]> {
    const call = fixture.calls.at(-1);
    if (isCancelled(fixture)) return 'cancelled';
    if (fixture.result) return 'finished';
    if (!call) return 'scheduled';
    if (!call.closed) return 'awaiting-line-ups';
    const date = fixtureOf((await this.states.load(fixture.season)).state, fixture.number)?.date;
    return date && (await this.boards(fixture)).length === 0 ? 'awaiting-start' : 'playing';
  }

  @ResolveField()
  async hasBegun({ season, number }: FixtureRecord): Promise<boolean> {
    return fixtureOf((await this.states.load(season)).state, number)?.began ?? false;
  }

  @ResolveField()
  isPlayOff({ playOff }: FixtureRecord): boolean {
    return playOff;
  }

  @ResolveField()
  counts({ standing }: FixtureRecord): boolean {
    return standing === 'counts';
  }

  @ResolveField()
  async duty({
    duty,
  }: FixtureRecord): Promise<{ team: Team | null; moderator: Player | null; reason: string }> {
    const [team, moderator] = await Promise.all([
      duty.team === null ? null : this.teams.load(duty.team),
      duty.player === null ? null : this.players.load(duty.player),
    ]);
    return { team, moderator, reason: describeDuty(duty.reason) };
  }

  @ResolveField()
  lineUps(fixture: FixtureRecord): LineUpNode[] {
    return isWalkover(fixture) ? [] : lineUpsOf(fixture);
  }

  @ResolveField()
  async boards(fixture: FixtureRecord): Promise<BoardRecord[]> {
    return isWalkover(fixture) ? [] : this.fixtures.boards(fixture.id);
  }

  @ResolveField()
  async boardPoints(fixture: FixtureRecord): Promise<BySide<number>> {
    const boards = await this.boards(fixture);
    if (fixture.result && boards.length === 0) return fixture.result.boardPoints;
    return boardPointsOf(boards.flatMap(({ playOff, result }) => (playOff ? [] : (result ?? []))));
  }

  @ResolveField()
  async outcome({ season, result, revision }: FixtureRecord): Promise<FixtureOutcome | null> {
    if (!result) return null;
    const { settings } = await this.seasons.load(season);
    return {
      ...result,
      revision,
      winner: SIDES.find((side) => side === result.verdict),
      isDoubleForfeit: result.verdict === 'double-forfeit',
      matchPoints: pointsFor(result.verdict, settings.matchPoints),
    };
  }

  @ResolveField()
  async openDecisions({ id }: FixtureRecord): Promise<BoardRecord[]> {
    const playing = (await this.fixtures.boards(id)).filter(({ game, result }) => game && !result);
    const games = await Promise.all(playing.map((board) => this.games.load(board.id)));
    return playing.filter(
      (_, index) => games[index]?.summary.turn?.kind === 'decision' && !games[index].summary.table,
    );
  }

  @ResolveField()
  viewerIsModerator({ duty }: FixtureRecord, _: unknown, { actor }: GraphqlContext): boolean {
    return duty.player === actor?.id;
  }

  @ResolveField()
  async viewerCanCloseLineUps(
    fixture: FixtureRecord,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<boolean> {
    if ((await this.status(fixture)) !== 'awaiting-line-ups') return false;
    return permits('CloseLineUps', actor, await this.officials.rolesIn(fixture, actor));
  }
}
