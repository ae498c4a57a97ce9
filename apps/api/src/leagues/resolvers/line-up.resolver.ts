import { ResolveField, Resolver } from '@nestjs/graphql';
import {
  briefFor,
  eligiblePlayers,
  lineUpSeenBy,
  SIDES,
  type LineUp,
  type Side,
} from '@spellkeeper/competition';
import { Ledger } from '@spellkeeper/ledger';
import { Players, type Player } from '../../accounts/players';
import { Teams, type Team } from '../../clubs/teams';
import type { GraphqlContext } from '../../graphql/context';
import { permits } from '../../policy/policy';
import { lineUpId } from '../ids';
import { isCancelled, type CallRecord, type FixtureRecord } from '../records/records';
import { rolesInLineUp } from '../roles';
import { fixtureStream, seasonStream } from '../streams';

export interface LineUpNode {
  readonly id: string;
  readonly fixture: FixtureRecord;
  readonly call: number;
  readonly side: Side;
  readonly isForPlayOffBoard: boolean;
  readonly boardsToFill: CallRecord['boards'];
  readonly deadline: number;
  readonly isHandedIn: boolean;
  readonly isClosed: boolean;
  readonly closed: LineUp | null;
}

export function lineUpsOf(fixture: FixtureRecord): LineUpNode[] {
  return fixture.calls.flatMap(({ call, boards, deadline, handedIn, closed }) =>
    SIDES.map((side) => ({
      id: lineUpId(fixture.id, call, side),
      fixture,
      call,
      side,
      isForPlayOffBoard: call > 0,
      boardsToFill: boards,
      deadline,
      isHandedIn: handedIn[side],
      isClosed: closed !== null,
      closed: closed?.[side] ?? null,
    })),
  );
}

@Resolver('LineUp')
export class LineUpResolver {
  constructor(
    private readonly ledger: Ledger,
    private readonly teams: Teams,
    private readonly players: Players,
  ) {}

  @ResolveField()
  team({ fixture, side }: LineUpNode): Promise<Team> {
    return this.teams.load(fixture[side]);
  }

  @ResolveField()
  async boards(lineUp: LineUpNode, _: unknown, context: GraphqlContext): Promise<Player[][] | null> {
    const boards = lineUp.closed ?? (await this.whileHidden(lineUp, context));
    return boards && Promise.all(boards.map((players) => this.loadPlayers(players)));
  }

  @ResolveField()
  async eligiblePlayers(lineUp: LineUpNode, _: unknown, context: GraphqlContext): Promise<Player[]> {
    if (!(await this.viewerCanHandIn(lineUp, _, context))) return [];
    const { fixture, side } = lineUp;
    const [{ state: season }, team] = await Promise.all([
      this.ledger.read(seasonStream, fixture.season),
      this.team(lineUp),
    ]);
    const brief = season && briefFor(season, fixture.number, { [team.id]: team.roster });
    return this.loadPlayers(eligiblePlayers(brief?.squads[side] ?? []));
  }

  @ResolveField()
  async viewerCanHandIn(lineUp: LineUpNode, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (!actor || lineUp.isClosed || isCancelled(lineUp.fixture)) return false;
    return permits('HandInLineUp', actor, rolesInLineUp(await this.team(lineUp), actor));
  }

  /** The one way out for a line-up that has not closed. No read model holds it. */
  private async whileHidden(lineUp: LineUpNode, { actor }: GraphqlContext): Promise<LineUp | null> {
    if (!lineUp.isHandedIn || !actor) return null;
    const { state: fixture } = await this.ledger.read(fixtureStream, lineUp.fixture.id);
    const call = fixture?.calls[lineUp.call];
    return call ? lineUpSeenBy(call, lineUp.side, actor.id) : null;
  }

  private loadPlayers(ids: readonly string[]): Promise<Player[]> {
    return Promise.all(ids.map((id) => this.players.load(id)));
  }
}
