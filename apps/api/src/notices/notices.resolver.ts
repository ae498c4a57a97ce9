import { Args, Context, Mutation, Parent, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import type { Row } from '@spellkeeper/ledger';
import { refusalAnswer, type Answer } from '../graphql/answer';
import type { GraphqlContext } from '../graphql/context';
import { badInput } from '../graphql/errors';
import type { Connection, PageArguments } from '../graphql/pagination';
import type { Actor } from '../policy/actor';
import { SIGNED_OUT } from '../policy/policy';
import { Facts } from './facts';
import { Inbox } from './inbox';
import type { Wording } from './notice-kind';
import { noticeKind } from './notice-kinds';

type NoticeNode = Row<'Notice'> & Wording & { readonly isRead: boolean };

@Resolver('Viewer')
export class NoticesResolver {
  constructor(
    private readonly inbox: Inbox,
    private readonly facts: Facts,
  ) {}

  @ResolveField()
  async notices(
    @Parent() actor: Actor,
    @Args() { unreadOnly, ...page }: PageArguments & { unreadOnly: boolean },
  ): Promise<Omit<Connection<NoticeNode>, 'edges'>> {
    const { nodes, pageInfo } = await this.inbox.page(actor, page, unreadOnly);
    const worded = nodes.map(async (row) => ({
      ...row,
      isRead: row.read,
      ...(await noticeKind(row.kind).word(row.about, this.facts)),
    }));
    return { nodes: await Promise.all(worded), pageInfo };
  }

  @ResolveField()
  unreadNotices(@Parent() actor: Actor): Promise<number> {
    return this.inbox.unread(actor);
  }

  @Mutation()
  readNotices(@Context() { actor }: GraphqlContext, @Args('ids') ids: number[]): Promise<Answer<Actor>> {
    return this.read(actor, { in: ids });
  }

  @Mutation()
  readNoticesUpTo(@Context() { actor }: GraphqlContext, @Args('id') id: number): Promise<Answer<Actor>> {
    return this.read(actor, { lte: id });
  }

  @Subscription('noticesChanged', { resolve: (_: unknown, __: unknown, { actor }: GraphqlContext) => actor })
  noticesChanged(@Context() { actor }: GraphqlContext): AsyncIterator<unknown> {
    if (!actor) throw badInput(SIGNED_OUT.refusal.message);
    return this.inbox.follow(actor);
  }

  private async read(actor: Actor | null, which: Parameters<Inbox['markRead']>[1]): Promise<Answer<Actor>> {
    if (!actor) return refusalAnswer(SIGNED_OUT.refusal);
    await this.inbox.markRead(actor, which);
    return { ...actor, __typename: 'Viewer' };
  }
}
