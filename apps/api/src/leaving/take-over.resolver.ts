import { CommandBus } from '@nestjs/cqrs';
import { Args, Mutation, ResolveField, Resolver } from '@nestjs/graphql';
import { Ledger } from '@spellkeeper/ledger';
import { Clubs, type Club } from '../clubs/clubs';
import { Teams } from '../clubs/teams';
import { deputiesStream } from '../disputes/deputies-stream';
import { answer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import { Leagues, type LeagueRecord } from '../leagues/records/leagues';
import type { Sending } from '../ledger/ledger-command';
import { permits } from '../policy/policy';
import { Departures } from './departures';
import { claimToClub, claimToLeague, TakeOverCommand } from './take-over-command';

@Resolver('League')
export class LeagueTakeOverResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly ledger: Ledger,
    private readonly leagues: Leagues,
    private readonly departures: Departures,
  ) {}

  @Mutation()
  async takeOverLeague(
    @Sent() sending: Sending,
    @Args('leagueId') id: string,
  ): Promise<Answer<LeagueRecord>> {
    const outcome = await this.commands.execute(new TakeOverCommand(sending, id, { type: 'TakeOverLeague' }));
    return answer(outcome, 'League', () => this.leagues.load(id));
  }

  @ResolveField()
  async viewerCanTakeOver(
    { id, organiser }: LeagueRecord,
    _: unknown,
    { actor }: GraphqlContext,
  ): Promise<boolean> {
    if (!actor || !(await this.departures.include(organiser))) return false;
    const { state: deputies } = await this.ledger.read(deputiesStream, id);
    return permits('TakeOverLeague', actor, claimToLeague(deputies, actor));
  }
}

@Resolver('Club')
export class ClubTakeOverResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly clubs: Clubs,
    private readonly teams: Teams,
    private readonly departures: Departures,
  ) {}

  @Mutation()
  async takeOverClub(@Sent() sending: Sending, @Args('clubId') id: string): Promise<Answer<Club>> {
    const outcome = await this.commands.execute(new TakeOverCommand(sending, id, { type: 'TakeOverClub' }));
    return answer(outcome, 'Club', () => this.clubs.load(id));
  }

  @ResolveField()
  async viewerCanTakeOver({ id, secretary }: Club, _: unknown, { actor }: GraphqlContext): Promise<boolean> {
    if (!actor || !(await this.departures.include(secretary))) return false;
    return permits('TakeOverClub', actor, claimToClub(await this.teams.ofClub(id), actor));
  }
}
