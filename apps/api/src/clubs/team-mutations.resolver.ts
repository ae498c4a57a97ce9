import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { answer, type Answer } from '../graphql/answer';
import { Sent } from '../graphql/context';
import type { Sending } from '../ledger/ledger-command';
import { newId } from '../ledger/new-id';
import { invitedTeam } from './invitations';
import { TeamCommand, type TeamCommandBody } from './team-command';
import { Teams, type Team } from './teams';

type TeamAnswer = Promise<Answer<Team>>;

@Resolver()
export class TeamMutationsResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly teams: Teams,
  ) {}

  @Mutation()
  createTeam(@Sent() sending: Sending, @Args('clubId') club: string, @Args('name') name: string): TeamAnswer {
    return this.send(sending, newId(), { type: 'CreateTeam', club, name });
  }

  @Mutation()
  renameTeam(@Sent() sending: Sending, @Args('teamId') id: string, @Args('name') name: string): TeamAnswer {
    return this.send(sending, id, { type: 'RenameTeam', name });
  }

  @Mutation()
  joinTeam(@Sent() sending: Sending, @Args('token') token: string): TeamAnswer {
    return this.send(sending, invitedTeam(token), { type: 'JoinTeam', token });
  }

  @Mutation()
  addPlayers(
    @Sent() sending: Sending,
    @Args('teamId') id: string,
    @Args('names') names: string[],
  ): TeamAnswer {
    return this.send(sending, id, { type: 'AddPlayers', names });
  }

  @Mutation()
  leaveTeam(@Sent() sending: Sending, @Args('teamId') id: string): TeamAnswer {
    return this.send(sending, id, { type: 'LeaveTeam' });
  }

  @Mutation()
  removePlayer(
    @Sent() sending: Sending,
    @Args('teamId') id: string,
    @Args('playerId') player: string,
  ): TeamAnswer {
    return this.send(sending, id, { type: 'RemovePlayer', player });
  }

  @Mutation()
  reorderRoster(
    @Sent() sending: Sending,
    @Args('teamId') id: string,
    @Args('playerIds') roster: string[],
  ): TeamAnswer {
    return this.send(sending, id, { type: 'ReorderRoster', roster });
  }

  @Mutation()
  appointCaptain(
    @Sent() sending: Sending,
    @Args('teamId') id: string,
    @Args('playerId') player: string,
  ): TeamAnswer {
    return this.send(sending, id, { type: 'AppointCaptain', player });
  }

  @Mutation()
  renewInvitations(@Sent() sending: Sending, @Args('teamId') id: string): TeamAnswer {
    return this.send(sending, id, { type: 'RenewInvitations' });
  }

  @Mutation()
  revokeInvitations(@Sent() sending: Sending, @Args('teamId') id: string): TeamAnswer {
    return this.send(sending, id, { type: 'RevokeInvitations' });
  }

  private async send(sending: Sending, id: string, body: TeamCommandBody): TeamAnswer {
    const outcome = await this.bus.execute(new TeamCommand(sending, id, body));
    return answer(outcome, 'Team', (receipt) => this.teams.load(receipt.id));
  }
}
