import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { Connection, PageArguments } from '../graphql/pagination';
import type { Actor } from '../policy/actor';
import { Clubs, type Club } from './clubs';
import { Teams, type Team } from './teams';

@Resolver('Viewer')
export class ViewerClubsResolver {
  constructor(
    private readonly clubs: Clubs,
    private readonly teams: Teams,
  ) {}

  @ResolveField('teams')
  teamsOf(@Parent() actor: Actor, @Args() page: PageArguments): Promise<Connection<Team>> {
    return this.teams.ofPlayer(page, actor.id);
  }

  @ResolveField('clubs')
  clubsOf(@Parent() actor: Actor, @Args() page: PageArguments): Promise<Connection<Club>> {
    return this.clubs.list(page, { secretary: actor.id });
  }
}
