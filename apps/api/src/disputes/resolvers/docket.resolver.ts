import { Args, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { SIDES } from '@spellkeeper/competition';
import { at } from '@spellkeeper/decider';
import { judgeUnasked, partyOf, whyNotClose, whyNotConfirm, whyNotRaise } from '@spellkeeper/disputes';
import { Ledger, type StoredEvent } from '@spellkeeper/ledger';
import { Names } from '../../accounts/names';
import type { GraphqlContext } from '../../graphql/context';
import { badInput } from '../../graphql/errors';
import { Prose } from '../../ledger/prose';
import { docketStream } from '../docket-stream';
import { disputeNode, Dockets, viewerIn, type DisputeNode, type DocketNode } from '../dockets';
import { describeFinality } from '../wording';

@Resolver('Docket')
export class DocketResolver {
  constructor(
    private readonly dockets: Dockets,
    private readonly ledger: Ledger,
    private readonly names: Names,
    private readonly prose: Prose,
  ) {}

  @Subscription('docketChanged', {
    resolve: (events: StoredEvent[]) => at(events, events.length - 1).version,
  })
  async docketChanged(
    @Args() { docketId, after }: { docketId: string; after: number },
  ): Promise<AsyncIterator<StoredEvent[]>> {
    const docket = await this.dockets.find(docketId);
    if (!docket) throw badInput('There is no such docket.');
    if (after < 0 || after > docket.version) {
      throw badInput(`"after" must be from 0 to the docket's version, ${docket.version}.`);
    }
    return this.ledger.follow(docketStream, docketId, after);
  }

  @ResolveField()
  disputes(docket: DocketNode): DisputeNode[] {
    return docket.state.disputes.map((dispute) => disputeNode(docket, dispute));
  }

  @ResolveField()
  viewerCanRaise(docket: DocketNode, _: unknown, context: GraphqlContext): boolean {
    return !whyNotRaise(docket.state, docket.court, viewerIn(docket, context));
  }

  @ResolveField()
  whyViewerCannotRaise(docket: DocketNode, _: unknown, context: GraphqlContext): string | undefined {
    const viewer = viewerIn(docket, context);
    return partyOf(docket.court, viewer) && whyNotRaise(docket.state, docket.court, viewer)?.refusal.message;
  }

  @ResolveField()
  viewerCanRuleUnasked(docket: DocketNode, _: unknown, context: GraphqlContext): boolean {
    return judgeUnasked(docket.court, viewerIn(docket, context)).ok;
  }

  @ResolveField()
  async result(docket: DocketNode, _: unknown, context: GraphqlContext): Promise<object | null> {
    const { state, court } = docket;
    if (!state.result) return null;
    const { revision, timer, confirmedBy, final } = state.result;
    const viewer = viewerIn(docket, context);
    return {
      revision,
      deadline: timer.deadline,
      confirmedBy: SIDES.filter((_, side) => confirmedBy.includes(side)),
      final: final && {
        at: final.at,
        summary: describeFinality(final, final.by ? await this.names.load(final.by) : ''),
        reason: final.reason && (await this.prose.load(final.reason)),
      },
      viewerCanConfirm: !whyNotConfirm(state, court, viewer),
      viewerCanClose: !whyNotClose(state, court, viewer),
    };
  }
}
