import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Players, type Player } from '../accounts/players';
import { answer, type Answer } from '../graphql/answer';
import { Sent, type GraphqlContext } from '../graphql/context';
import type { Connection, PageArguments } from '../graphql/pagination';
import type { Sending } from '../ledger/ledger-command';
import { newId } from '../ledger/new-id';
import { permits } from '../policy/policy';
import { Addresses } from './addresses';
import { ClubCommand } from './club-command';
import { Clubs, type Club } from './clubs';
import { rolesInClub } from './roles';
import { Teams, type Team } from './teams';

@Resolver('Club')
export class ClubResolver {
  constructor(
    private readonly bus: CommandBus,
    private readonly clubs: Clubs,
    private readonly teams: Teams,
    private readonly players: Players,
    private readonly addresses: Addresses,
  ) {}

  @Query()
  club(@Args('address') address: string): Promise<Club | null> {
    return this.clubs.findByAddress(address);
  }

  @Query('clubs')
  list(@Args() page: PageArguments): Promise<Connection<Club>> {
    return this.clubs.list(page, { sample: false, visibility: 'public' });
  }

  @Mutation()
  createClub(@Sent() sending: Sending, @Args('name') name: string): Promise<Answer<Club>> {
    return this.send(new ClubCommand(sending, newId(), { type: 'CreateClub', name }));
  }

  @Mutation()
  renameClub(
    @Sent() sending: Sending,
    @Args('clubId') id: string,
    @Args('name') name: string,
  ): Promise<Answer<Club>> {
    return this.send(new ClubCommand(sending, id, { type: 'RenameClub', name }));
  }

  @ResolveField()
  address({ id }: Club): Promise<string> {
    return this.addresses.of(id);
  }

  @ResolveField()
  async secretary(@Parent() { secretary }: Club): Promise<Player | null> {
    return secretary === null ? null : this.players.load(secretary);
  }

  @ResolveField()
  isSample(@Parent() club: Club): boolean {
    return club.sample;
  }

  @ResolveField('teams')
  teamsOf(@Parent() club: Club): Promise<Team[]> {
    return this.teams.ofClub(club.id);
  }

  @ResolveField()
  viewerCanManage(@Parent() club: Club, @Context() { actor }: GraphqlContext): boolean {
    return !club.sample && permits('CreateTeam', actor, rolesInClub(club, actor));
  }

  private async send(command: ClubCommand): Promise<Answer<Club>> {
    return answer(await this.bus.execute(command), 'Club', ({ id }) => this.clubs.load(id));
  }
}
