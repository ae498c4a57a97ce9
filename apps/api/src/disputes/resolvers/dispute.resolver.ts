import { Args, Query, ResolveField, Resolver } from '@nestjs/graphql';
import {
  capacityIn,
  isLeftToCaptains,
  judgesOf,
  raising,
  statusOf,
  whyNotAnswer,
  whyNotAppeal,
  whyNotRespond,
  whyNotWithdraw,
  yetToAgree,
} from '@spellkeeper/disputes';
import { Players, type Player } from '../../accounts/players';
import type { GraphqlContext } from '../../graphql/context';
import { Dockets, viewerIn, type DisputeNode } from '../dockets';
import { taskOf } from '../queue';
import { offersIn, upholding, type Offer } from '../rulings/offers';
import { fieldsOf } from '../rulings/remedy-fields';
import { Scenes, type Scene } from '../scenes';
import { describeRemedy } from '../wording';
import type { EntryNode } from './entry.resolver';
import type { SubjectNode } from './subject.resolver';

@Resolver('Dispute')
export class DisputeResolver {
  constructor(
    private readonly dockets: Dockets,
    private readonly scenes: Scenes,
    private readonly players: Players,
  ) {}

  @Query()
  dispute(@Args('id') id: string): Promise<DisputeNode | null> {
    return this.dockets.dispute(id);
  }

  @ResolveField()
  subject({ subject, docket }: DisputeNode): SubjectNode {
    return { ...subject, docket };
  }

  @ResolveField()
  raisedBy(dispute: DisputeNode): Promise<Player> | null {
    const raised = raising(dispute);
    return raised && this.players.load(raised.by);
  }

  @ResolveField()
  status(dispute: DisputeNode): ReturnType<typeof statusOf> {
    return statusOf(dispute);
  }

  @ResolveField()
  async hearing(dispute: DisputeNode): Promise<object | null> {
    const { hearing } = dispute;
    const { state, court } = dispute.docket;
    if (!hearing) return null;
    const judges = new Set(judgesOf(state, dispute, court).map(({ player }) => player));
    return {
      level: hearing.level,
      deadline: hearing.timer?.deadline,
      judges: await Promise.all([...judges].map((id) => this.players.load(id))),
      isLeftToCaptains: isLeftToCaptains(state, dispute, court),
    };
  }

  @ResolveField()
  story(dispute: DisputeNode): EntryNode[] {
    return dispute.story.map((event) => ({ dispute, event, at: event.at }));
  }

  @ResolveField()
  async proposal(dispute: DisputeNode, _: unknown, context: GraphqlContext): Promise<object | null> {
    const { proposal, docket } = dispute;
    if (!proposal) return null;
    const viewer = viewerIn(docket, context);
    const awaited = yetToAgree(proposal, docket.court).filter((id) => id !== null);
    const viewerCanDecline = !whyNotRespond(docket.state, dispute, docket.court, viewer);
    return {
      number: proposal.proposal,
      remedy: fieldsOf(proposal.remedy),
      order: describeRemedy(dispute, proposal.remedy, await this.scene(dispute)),
      awaited: await Promise.all(awaited.map((id) => this.players.load(id))),
      viewerCanAgree: viewerCanDecline && awaited.includes(viewer),
      viewerCanDecline,
    };
  }

  @ResolveField()
  async offers(dispute: DisputeNode, _: unknown, context: GraphqlContext): Promise<Offer[]> {
    if (!this.viewerCapacity(dispute, _, context)) return [];
    const uphold = dispute.hearing ? [upholding(statusOf(dispute) === 'appealed')] : [];
    return [...uphold, ...offersIn(await this.scene(dispute))];
  }

  @ResolveField()
  viewerCanAnswer(dispute: DisputeNode, _: unknown, context: GraphqlContext): boolean {
    return !whyNotAnswer(dispute, dispute.docket.court, viewerIn(dispute.docket, context));
  }

  @ResolveField()
  viewerCanWithdraw(dispute: DisputeNode, _: unknown, context: GraphqlContext): boolean {
    return !whyNotWithdraw(dispute, dispute.docket.court, viewerIn(dispute.docket, context));
  }

  @ResolveField()
  viewerCanAppeal(dispute: DisputeNode, _: unknown, context: GraphqlContext): boolean {
    const { docket } = dispute;
    return !whyNotAppeal(docket.state, dispute, docket.court, viewerIn(docket, context));
  }

  @ResolveField()
  viewerCapacity(dispute: DisputeNode, _: unknown, context: GraphqlContext): string | null {
    const { docket } = dispute;
    const capacity = capacityIn(docket.state, dispute, docket.court, viewerIn(docket, context));
    return capacity.ok ? capacity.value : null;
  }

  @ResolveField()
  viewerTask(dispute: DisputeNode, _: unknown, context: GraphqlContext): string | null {
    return taskOf(dispute, viewerIn(dispute.docket, context));
  }

  private scene({ docket, subject }: DisputeNode): Promise<Scene> {
    return this.scenes.of(docket.id, subject);
  }
}
