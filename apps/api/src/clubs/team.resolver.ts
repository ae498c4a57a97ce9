import { Args, Context, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Ledger, type StoredEvent } from '@spellkeeper/ledger';
import { checkName } from '../accounts/check-name';
import { Players, type Player } from '../accounts/players';
import type { GraphqlContext } from '../graphql/context';
import { badInput } from '../graphql/errors';
import type { Connection, PageArguments } from '../graphql/pagination';
import type { Actor } from '../policy/actor';
import { permits, type CommandName } from '../policy/policy';
import { slug } from './address';
import { Clubs, type Club } from './clubs';
import { Invitations, invitedTeam } from './invitations';
import { rolesInTeam } from './roles';
import { teamStream } from './team';
import { Teams, type Team } from './teams';

interface TeamInvitations {
  readonly playerToken: string;
  readonly captainToken: string | null;
  readonly organiserToken: string;
  readonly expiresAt: number;
}

@Resolver('Team')
export class TeamResolver {
  constructor(
    private readonly ledger: Ledger,
    private readonly teams: Teams,
    private readonly clubs: Clubs,
    private readonly players: Players,
    private readonly invitations: Invitations,
  ) {}

  @Query()
  team(@Args('id') address: string): Promise<Team | null> {
    return this.teams.find(address.slice(address.lastIndexOf('-') + 1));
  }

  @Query('teams')
  list(@Args() { search, ...page }: PageArguments & { search?: string | null }): Promise<Connection<Team>> {
    if (!search?.trim()) return this.teams.search(page, '');
    const name = checkName(search, 'team');
    if (!name.ok) throw badInput(name.refusal.message);
    return this.teams.search(page, name.value);
  }

  @Query()
  async invitation(
    @Args('token') token: string,
  ): Promise<{ team: Team; makesCaptain: boolean; isForOrganiser: boolean } | null> {
    const id = invitedTeam(token);
    const kind = await this.invitations.kindOf(id, token);
    if (!kind) return null;
    const team = await this.teams.load(id);
    return { team, makesCaptain: kind === 'captain' && !team.captain, isForOrganiser: kind === 'organiser' };
  }

  @Subscription('teamChanged', {
    resolve(this: TeamResolver, _: unknown, { teamId }: { teamId: string }) {
      return this.teams.load(teamId);
    },
  })
  async teamChanged(
    @Args('teamId') id: string,
    @Args('after') after: number,
  ): Promise<AsyncIterator<StoredEvent[]>> {
    const team = await this.teams.find(id);
    if (!team) throw badInput('There is no such team.');
    if (after < 0 || after > team.version)
      throw badInput('"after" must be a version that this team has had.');
    return this.ledger.follow(teamStream, id, after);
  }

  @ResolveField()
  address(@Parent() { id, name }: Team): string {
    return `${slug(name, 'team')}-${id}`;
  }

  @ResolveField()
  club(@Parent() team: Team): Promise<Club> {
    return this.clubs.load(team.club);
  }

  @ResolveField()
  async captain(@Parent() { captain }: Team): Promise<Player | null> {
    return captain === null ? null : this.players.load(captain);
  }

  @ResolveField()
  roster(@Parent() team: Team): Promise<Player[]> {
    return Promise.all(team.roster.map((id) => this.players.load(id)));
  }

  @ResolveField()
  isSample(@Parent() team: Team): boolean {
    return team.sample;
  }

  @ResolveField('invitations')
  async tokens(@Parent() team: Team, @Context() { actor }: GraphqlContext): Promise<TeamInvitations | null> {
    if (!(await this.may('RenewInvitations', team, actor))) return null;
    const [player, captain, organiser] = await Promise.all([
      this.invitations.link(team.id, 'player'),
      team.captain ? null : this.invitations.link(team.id, 'captain'),
      this.invitations.link(team.id, 'organiser'),
    ]);
    if (!player || !organiser) return null;
    return {
      playerToken: player.value,
      captainToken: captain?.value ?? null,
      organiserToken: organiser.value,
      expiresAt: player.expiresAt,
    };
  }

  @ResolveField()
  viewerIsMember(@Parent() team: Team, @Context() { actor }: GraphqlContext): boolean {
    return actor !== null && team.roster.includes(actor.id);
  }

  @ResolveField()
  viewerIsCaptain(@Parent() team: Team, @Context() { actor }: GraphqlContext): boolean {
    return team.captain === actor?.id;
  }

  @ResolveField()
  viewerCanManage(@Parent() team: Team, @Context() { actor }: GraphqlContext): Promise<boolean> {
    return this.may('RemovePlayer', team, actor);
  }

  @ResolveField()
  viewerCanLeave(@Parent() team: Team, @Context() { actor }: GraphqlContext): boolean {
    return actor !== null && teamStream.decide(team, { type: 'LeaveTeam', player: actor.id }, undefined).ok;
  }

  private async may(command: CommandName, team: Team, actor: Actor | null): Promise<boolean> {
    if (!actor || team.sample) return false;
    return permits(command, actor, rolesInTeam(team, await this.clubs.load(team.club), actor));
  }
}
