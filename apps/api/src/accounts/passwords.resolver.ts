import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { checkedAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import type { Actor } from '../policy/actor';
import { AccountMail } from './account-mail';
import { clientAddress } from './client-address';
import { PasswordResets, type PasswordLink, type PasswordReset } from './password-resets';

@Resolver('Viewer')
export class PasswordsResolver {
  constructor(
    private readonly resets: PasswordResets,
    private readonly mail: AccountMail,
  ) {}

  @Query()
  sendsEmail(): boolean {
    return this.mail.isOn;
  }

  @Query()
  passwordReset(@Args('token') token: string): Promise<PasswordReset | null> {
    return this.resets.find(token);
  }

  @Mutation()
  async askForPasswordReset(@Args('email') email: string): Promise<Answer<PasswordReset>> {
    return checkedAnswer(await this.resets.askByMail(email), 'PasswordReset');
  }

  @Mutation()
  async makePasswordLink(
    @Context() { actor }: GraphqlContext,
    @Args('email') email: string,
  ): Promise<Answer<PasswordLink>> {
    return checkedAnswer(await this.resets.makeLink(actor, email), 'PasswordLink');
  }

  @Mutation()
  async resetPassword(
    @Context() { request }: GraphqlContext,
    @Args('token') token: string,
    @Args('password') password: string,
  ): Promise<Answer<PasswordReset>> {
    return checkedAnswer(await this.resets.reset(token, password, clientAddress(request)), 'PasswordReset');
  }

  @Mutation()
  async askToConfirmEmail(@Context() { actor }: GraphqlContext): Promise<Answer<Actor>> {
    return checkedAnswer(await this.mail.askAgain(actor), 'Viewer');
  }

  @Mutation()
  async confirmEmail(
    @Context() { actor }: GraphqlContext,
    @Args('token') token: string,
  ): Promise<Answer<Actor>> {
    return checkedAnswer(await this.mail.confirm(actor, token), 'Viewer');
  }

  @ResolveField()
  isEmailConfirmed(@Parent() actor: Actor): Promise<boolean> {
    return this.mail.isConfirmed(actor);
  }
}
