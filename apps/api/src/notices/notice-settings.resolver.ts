import { Args, Context, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { refuse } from '@spellkeeper/decider';
import { refusalAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import { enumValues } from '../graphql/enums';
import { Mailer } from '../mail/mailer';
import type { Actor } from '../policy/actor';
import { SIGNED_OUT } from '../policy/policy';
import { Choices, DELIVERIES, type Choice, type Delivery } from './choices';
import { NOTICE_KINDS, noticeKind } from './notice-kinds';

export const noticeEnums = {
  NoticeKind: enumValues(NOTICE_KINDS.map(({ name }) => name)),
  NoticeDelivery: enumValues(DELIVERIES),
};

const BAD_LINK = refuse('bad-link', 'That link is not whole. Copy all of it from the e-mail.');

interface NoticeSetting {
  readonly __typename: 'NoticeSetting';
  readonly kind: string;
  readonly label: string;
  readonly delivery: Delivery;
}

@Resolver('Viewer')
export class NoticeSettingsResolver {
  constructor(
    private readonly choices: Choices,
    private readonly mailer: Mailer,
  ) {}

  @Query()
  async noticeSetting(@Args('token') token: string): Promise<NoticeSetting | null> {
    const choice = await this.choices.named(token);
    return choice && this.setting(choice);
  }

  @ResolveField()
  noticeSettings(@Parent() { id: player }: Actor): Promise<NoticeSetting[]> {
    return Promise.all(NOTICE_KINDS.map(({ name: kind }) => this.setting({ player, kind })));
  }

  @ResolveField()
  canGetEmail(@Parent() { roles }: Actor): boolean {
    return this.mailer.isOn && roles.includes('member');
  }

  @Mutation()
  async chooseNoticeDelivery(
    @Context() { actor }: GraphqlContext,
    @Args() { kind, delivery }: { kind: string; delivery: Delivery },
  ): Promise<Answer<NoticeSetting>> {
    if (!actor) return refusalAnswer(SIGNED_OUT.refusal);
    const choice = { player: actor.id, kind };
    await this.choices.choose(choice, delivery);
    return this.setting(choice);
  }

  @Mutation()
  async stopEmail(@Args('token') token: string): Promise<Answer<NoticeSetting>> {
    const choice = await this.choices.stopEmail(token);
    return choice ? this.setting(choice) : refusalAnswer(BAD_LINK.refusal);
  }

  private async setting({ player, kind }: Choice): Promise<NoticeSetting> {
    const delivery = await this.choices.of(player, kind);
    return { __typename: 'NoticeSetting', kind, label: noticeKind(kind).label, delivery };
  }
}
