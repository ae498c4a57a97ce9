import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Teams, type Team } from '../clubs/teams';
import { answer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import type { Sending } from '../ledger/ledger-command';
import { permits } from '../policy/policy';
import { Calling } from './calling';
import type { Audience } from './codes';
import { CodesCommand } from './codes-command';
import { rolesInCalling } from './roles';
import { TeamCodes } from './team-codes';

interface CodesArguments {
  readonly teamId: string;
  readonly callCode: string;
  readonly responseCode: string;
  readonly audience: Audience;
  readonly wantsToBeFound: boolean;
}

interface ChoicesNode {
  readonly audience: string;
  readonly wantsToBeFound: boolean;
  isResponseOut(): Promise<boolean>;
}

@Resolver('Team')
export class CodesResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly teams: Teams,
    private readonly codes: TeamCodes,
    private readonly finder: Calling,
  ) {}

  @Mutation()
  async setCallCodes(
    @Sent() sending: Sending,
    @Args()
    { teamId, callCode: call, responseCode: response, audience, wantsToBeFound: found }: CodesArguments,
  ): Promise<Answer<Team>> {
    const command = new CodesCommand(sending, teamId, {
      type: 'SetCallCodes',
      call,
      response,
      audience,
      found,
    });
    return answer(await this.bus.execute(command), 'Team', () => this.teams.load(teamId));
  }

  @ResolveField()
  callCode(team: Team, _: unknown, { actor }: GraphqlContext): Promise<string | null> {
    return this.codes.callCode(team, actor);
  }

  @ResolveField()
  responseCode(team: Team, _: unknown, { actor }: GraphqlContext): Promise<string | null> {
    return this.codes.responseCode(team, actor);
  }

  @ResolveField()
  async calling(team: Team, _: unknown, { actor }: GraphqlContext): Promise<ChoicesNode | null> {
    const choices = rolesInCalling(team, actor).length > 0 && (await this.finder.choicesOf(team.id));
    if (!choices) return null;
    const { audience, found } = choices;
    return { audience, wantsToBeFound: found, isResponseOut: () => this.finder.isResponseOut(choices) };
  }

  @ResolveField()
  viewerCanSetCallCodes(team: Team, _: unknown, { actor }: GraphqlContext): boolean {
    return permits('SetCallCodes', actor, rolesInCalling(team, actor));
  }
}
