import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Ledger } from '@spellkeeper/ledger';
import { Players, type Player } from '../../accounts/players';
import { answer, type Answer } from '../../graphql/answer';
import { Sent } from '../../graphql/context';
import { Leagues, type LeagueRecord } from '../../leagues/records/leagues';
import type { Sending } from '../../ledger/ledger-command';
import { DeputyCommand, type DeputyRequest } from '../commands/deputy-command';
import { deputiesStream } from '../deputies-stream';

interface Naming {
  readonly leagueId: string;
  readonly playerId: string;
}

@Resolver('League')
export class DeputiesResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly players: Players,
  ) {}

  @ResolveField()
  async deputies({ id }: LeagueRecord): Promise<Player[]> {
    const { state } = await this.ledger.read(deputiesStream, id);
    return Promise.all(state.map((player) => this.players.load(player)));
  }

  @Mutation()
  nameDeputy(@Sent() sending: Sending, @Args() naming: Naming): Promise<Answer<LeagueRecord>> {
    return this.send(sending, 'NameDeputy', naming);
  }

  @Mutation()
  removeDeputy(@Sent() sending: Sending, @Args() naming: Naming): Promise<Answer<LeagueRecord>> {
    return this.send(sending, 'RemoveDeputy', naming);
  }

  private async send(
    sending: Sending,
    type: DeputyRequest['type'],
    { leagueId, playerId }: Naming,
  ): Promise<Answer<LeagueRecord>> {
    const outcome = await this.commands.execute(
      new DeputyCommand(sending, leagueId, { type, player: playerId }),
    );
    return answer(outcome, 'League', ({ id }) => this.leagues.load(id));
  }
}
