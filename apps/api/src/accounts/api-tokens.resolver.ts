import { Args, Context, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type { ApiToken } from '@spellkeeper/database';
import { checkedAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import type { Actor } from '../policy/actor';
import { ApiTokens } from './api-tokens';

@Resolver('Viewer')
export class ApiTokensResolver {
  constructor(private readonly tokens: ApiTokens) {}

  @ResolveField()
  apiTokens(@Parent() actor: Actor): Promise<ApiToken[]> {
    return this.tokens.of(actor);
  }

  @Mutation()
  async createApiToken(
    @Context() { actor }: GraphqlContext,
    @Args('name') name: string,
  ): Promise<Answer<{ token: string }>> {
    return checkedAnswer(await this.tokens.create(actor, name), 'NewApiToken');
  }

  @Mutation()
  async revokeApiToken(@Context() { actor }: GraphqlContext, @Args('id') id: string): Promise<Answer<Actor>> {
    return checkedAnswer(await this.tokens.revoke(actor, id), 'Viewer');
  }
}
