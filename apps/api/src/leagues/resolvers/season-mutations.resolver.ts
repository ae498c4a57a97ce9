import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, Resolver } from '@nestjs/graphql';
import type { NewEntrant } from '../commands/entries';
import type { RoundKey, WayOn } from '@spellkeeper/competition';
import { answer, type Answer } from '../../graphql/answer';
import { Sent } from '../../graphql/context';
import type { Sending } from '../../ledger/ledger-command';
import { SeasonCommand, type SeasonRequest } from '../commands/season-command';
import { Seasons, type SeasonNode } from '../records/seasons';
import { changesFrom, type SeasonSettingsInput } from './settings-input';

type SeasonAnswer = Promise<Answer<SeasonNode>>;

interface InRound extends RoundKey {
  readonly seasonId: string;
}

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
    @Args('teams') teams: NewEntrant[],
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'EnterNewTeams', teams });
  }

  @Mutation()
  enterTeam(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('teamId') team: string,
    @Args('invitationToken') token: string | null | undefined,
    @Args('division') division: number,
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'EnterTeam', team, division, invitation: token ?? null });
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
  placeTeams(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('division') division: number,
    @Args('teamIds') teams: string[],
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'PlaceTeams', division, teams });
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
    @Args('division') division: number,
    @Args('round') round: number,
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'OpenRound', division, round });
  }

  @Mutation()
  swapPairings(
    @Sent() sending: Sending,
    @Args() { seasonId, division, round }: InRound,
    @Args('oneTeamId') one: string,
    @Args('otherTeamId') other: string,
  ): SeasonAnswer {
    return this.send(sending, seasonId, { type: 'SwapPairings', division, round, one, other });
  }

  @Mutation()
  pairRoundAgain(@Sent() sending: Sending, @Args() { seasonId, division, round }: InRound): SeasonAnswer {
    return this.send(sending, seasonId, { type: 'PairRoundAgain', division, round });
  }

  @Mutation()
  chooseWayOn(
    @Sent() sending: Sending,
    @Args('seasonId') id: string,
    @Args('division') division: number,
    @Args('choiceId') choice: string,
    @Args('way') way: WayOn,
  ): SeasonAnswer {
    return this.send(sending, id, { type: 'ChooseWayOn', division, choice, way });
  }

  private async send(sending: Sending, season: string, request: SeasonRequest): SeasonAnswer {
    const outcome = await this.commands.execute(new SeasonCommand(sending, season, request));
    return answer(outcome, 'Season', ({ id }) => this.seasons.load(id));
  }
}
