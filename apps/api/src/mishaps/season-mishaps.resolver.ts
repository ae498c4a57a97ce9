import { ResolveField, Resolver } from '@nestjs/graphql';
import { recallableRounds } from '@spellkeeper/competition';
import { Teams, type Team } from '../clubs/teams';
import { SeasonStates } from '../leagues/records/season-states';
import type { SeasonNode } from '../leagues/records/seasons';
import type { DivisionNode } from '../leagues/resolvers/divisions';
import { roundNode, type RoundNode } from '../leagues/resolvers/rounds';
import { Prose } from '../ledger/prose';

interface Explained {
  readonly team: Team;
  readonly reason: string | null;
}

interface WithdrawalNode extends Explained {
  readonly round: number;
  readonly isStruck: boolean;
}

interface PenaltyNode extends Explained {
  readonly number: number;
  readonly matchPoints: number;
  readonly boardPoints: number;
  readonly isLifted: boolean;
  readonly reasonLifted: string | null;
}

@Resolver('Season')
export class SeasonMishapsResolver {
  constructor(
    private readonly states: SeasonStates,
    private readonly teams: Teams,
    private readonly prose: Prose,
  ) {}

  @ResolveField()
  async withdrawals({ id }: SeasonNode): Promise<WithdrawalNode[]> {
    const { state } = await this.states.load(id);
    return Promise.all(
      state.withdrawals.map(async ({ round, struck, ...about }) => ({
        ...(await this.explained(about)),
        round,
        isStruck: struck,
      })),
    );
  }

  @ResolveField()
  async penalties({ id }: SeasonNode): Promise<PenaltyNode[]> {
    const { state } = await this.states.load(id);
    return Promise.all(
      state.penalties.map(async ({ penalty: number, matchPoints, boardPoints, lifted, ...about }) => ({
        ...(await this.explained(about)),
        number,
        matchPoints,
        boardPoints,
        isLifted: lifted !== null,
        reasonLifted: lifted && (await this.prose.load(lifted)),
      })),
    );
  }

  private async explained(about: { team: string; reason: string }): Promise<Explained> {
    const [team, reason] = await Promise.all([this.teams.load(about.team), this.prose.load(about.reason)]);
    return { team, reason };
  }
}

@Resolver('Division')
export class DivisionMishapsResolver {
  @ResolveField()
  undoableRounds({ season, number }: DivisionNode): RoundNode[] {
    return recallableRounds(season.state, number).map((round) => roundNode(season, round));
  }
}
