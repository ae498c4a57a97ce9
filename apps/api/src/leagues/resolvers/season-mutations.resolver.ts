import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { NewTeam } from '../../clubs/founding';
import { answer, type Answer } from '../../graphql/answer';
import { Sent } from '../../graphql/context';
import type { Sending } from '../../ledger/ledger-command';
import { SeasonCommand, type SeasonRequest } from '../commands/season-command';
import { Seasons, type SeasonNode } from '../records/seasons';
import { changesFrom, type SeasonSettingsInput } from './settings-input';

type SeasonAnswer = Promise<Answer<SeasonNode>>;

@Resolver()
export class SeasonMutationsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly seasons: Seasons,
  ) {}

  @Mutation()
  changeSeasonSettings(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('settings') settings: SeasonSettingsInput,
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'ChangeSeasonSettings', changes: changesFrom(settings) });
  }

  @Mutation()
  enterNewTeams(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('teams') teams: NewTeam[],
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'EnterNewTeams', teams });
  }

  @Mutation()
  enterTeam(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('teamId') team: string,
    @Args('invitationToken') token: string | null | undefined,
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'EnterTeam', team, invitation: token ?? null });
  }

  @Mutation()
  removeEntrant(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('teamId') team: string,
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'RemoveEntrant', team });
  }

  @Mutation()
  startSeason(@Sent() sending: Sending, @Args('seasonId') id: string): SeasonAnswer {
    return this.send(sending, id, { type: 'StartSeason' });
  }

  @Mutation()
  returnSeasonToSetUp(@Sent() sending: Sending, @Args('seasonId') id: string): SeasonAnswer {
    return this.send(sending, id, { type: 'ReturnSeasonToSetUp' });
  }

  @Mutation()
  openRound(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('round') round: number,
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'OpenRound', round });
  }

  private async send(sending: Sending, season: string, request: SeasonRequest): SeasonAnswer {
    const outcome = await this.commands.execute(new SeasonCommand(sending, season, request));
    return answer(outcome, 'Season', ({ id }) => this.seasons.load(id));
  }
}
