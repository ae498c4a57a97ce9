import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { checkedAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import type { Actor } from '../policy/actor';
import { Accounts } from './accounts';
import { Players, type Player } from './players';

/** A `Viewer` is the `Actor`, here and wherever the type is extended. */
@Resolver('Viewer')
export class ViewerResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly players: Players,
  ) {}

  @Query()
  viewer(@Context() { actor }: GraphqlContext): Actor | null {
    return actor;
  }

  @Query()
  needsAdministrator(): Promise<boolean> {
    return this.accounts.needsAdministrator();
  }

  @Mutation()
  async changeName(@Context() { actor }: GraphqlContext, @Args('name') name: string): Promise<Answer<Actor>> {
    return checkedAnswer(await this.players.changeName(actor, name), 'Viewer');
  }

  @Mutation()
  async claimAdministrator(
    @Context() { actor }: GraphqlContext,
    @Args('token') token: string,
  ): Promise<Answer<Actor>> {
    return checkedAnswer(await this.accounts.claimAdministrator(actor, token), 'Viewer');
  }

  @ResolveField()
  player(@Parent() actor: Actor): Promise<Player> {
    return this.players.load(actor.id);
  }

  @ResolveField()
  isGuest(@Parent() actor: Actor): boolean {
    return actor.roles.includes('guest');
  }

  @ResolveField()
  isAdministrator(@Parent() actor: Actor): boolean {
    return actor.roles.includes('administrator');
  }

  @ResolveField()
  email(@Parent() actor: Actor): Promise<string | null> {
    return this.accounts.emailOf(actor);
  }
}
