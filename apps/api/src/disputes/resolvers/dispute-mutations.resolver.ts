import { CommandBus } from '@nestjs/cqrs';
import { Args, Context, Mutation, Query, Resolver } from '@nestjs/graphql';
import { refuse, valid, type Checked } from '@spellkeeper/decider';
import { answer, refusalAnswer, type Answer } from '../../graphql/answer';
import { Sent, type GraphqlContext } from '../../graphql/context';
import { known } from '../../leagues/records/league-tables';
import type { Sending } from '../../ledger/ledger-command';
import { DocketCommand, type DocketRequest } from '../commands/docket-command';
import { Dockets, type DisputeNode } from '../dockets';
import { disputeId, disputeIn, placeOfDispute } from '../ids';
import { RulingPreviews, type RulingPreview } from '../rulings/previews';
import { remedyFrom, type RemedyFields } from '../rulings/remedy-fields';
import { docketOfSubject, type NamedSubject } from '../subjects';

interface RulingInput {
  readonly disputeId?: string | null;
  readonly subject?: NamedSubject | null;
  readonly remedy: RemedyFields;
}

interface RulingArguments {
  readonly ruling: RulingInput;
  readonly reason: string;
  readonly expecting?: string | null;
}

interface ProposalArguments extends Pick<RulingArguments, 'expecting'> {
  readonly disputeId: string;
  readonly proposal: number;
  readonly agrees: boolean;
}

function rulingRequest(
  input: RulingInput,
  reason: string,
): Checked<{ docket: string; request: DocketRequest }> {
  const { disputeId: id, subject } = input;
  const remedy = remedyFrom(input.remedy);
  if (!remedy.ok) return remedy;
  const motion = { remedy: remedy.value, reason };
  if (subject && !id)
    return valid({ docket: docketOfSubject(subject), request: { type: 'RuleUnasked', subject, ...motion } });
  if (subject || !id) return refuse('bad-ruling', 'Name either a dispute, or a subject to rule on unasked.');
  const { docket, dispute } = placeOfDispute(id);
  return valid({ docket, request: { type: 'MakeRuling', dispute, ...motion } });
}

@Resolver()
export class DisputeMutationsResolver {
  constructor(
    private readonly commands: CommandBus,
    private readonly dockets: Dockets,
    private readonly previews: RulingPreviews,
  ) {}

  @Query()
  async previewRuling(
    @Args('ruling') input: RulingInput,
    @Context() { actor }: GraphqlContext,
  ): Promise<Answer<RulingPreview>> {
    const asked = rulingRequest(input, 'A preview');
    const preview = asked.ok ? await this.previews.of(actor, asked.value.docket, asked.value.request) : asked;
    return preview.ok ? { ...preview.value, __typename: 'RulingPreview' } : refusalAnswer(preview.refusal);
  }

  @Mutation()
  raiseDispute(
    @Sent() sending: Sending,
    @Args() { subject, reason }: { subject: NamedSubject; reason: string },
  ): Promise<Answer<DisputeNode>> {
    return this.send(sending, docketOfSubject(subject), { type: 'RaiseDispute', subject, reason });
  }

  @Mutation()
  answerDispute(
    @Sent() sending: Sending,
    @Args('disputeId') id: string,
    @Args('answer') reason: string,
  ): Promise<Answer<DisputeNode>> {
    const { docket, dispute } = placeOfDispute(id);
    return this.send(sending, docket, { type: 'AnswerDispute', dispute, reason });
  }

  @Mutation()
  withdrawDispute(@Sent() sending: Sending, @Args('disputeId') id: string): Promise<Answer<DisputeNode>> {
    const { docket, dispute } = placeOfDispute(id);
    return this.send(sending, docket, { type: 'WithdrawDispute', dispute });
  }

  @Mutation()
  appealRuling(
    @Sent() sending: Sending,
    @Args('disputeId') id: string,
    @Args('reason') reason: string,
  ): Promise<Answer<DisputeNode>> {
    const { docket, dispute } = placeOfDispute(id);
    return this.send(sending, docket, { type: 'AppealRuling', dispute, reason });
  }

  @Mutation()
  async makeRuling(
    @Sent() sending: Sending,
    @Args() { ruling, reason, expecting }: RulingArguments,
  ): Promise<Answer<DisputeNode>> {
    const asked = rulingRequest(ruling, reason);
    if (!asked.ok) return refusalAnswer(asked.refusal);
    const { docket, request } = asked.value;
    const objection = await this.previews.objection(sending.actor, docket, request, expecting);
    return this.send(sending, docket, { ...request, objection });
  }

  @Mutation()
  async answerProposal(
    @Sent() sending: Sending,
    @Args() { disputeId: id, proposal, agrees, expecting }: ProposalArguments,
  ): Promise<Answer<DisputeNode>> {
    const { docket, dispute } = placeOfDispute(id);
    const request = { type: 'AnswerProposal', dispute, proposal, agrees } as const;
    const objection = agrees
      ? await this.previews.objection(sending.actor, docket, request, expecting)
      : null;
    return this.send(sending, docket, { ...request, objection });
  }

  private async send(sending: Sending, docket: string, request: DocketRequest): Promise<Answer<DisputeNode>> {
    const outcome = await this.commands.execute(new DocketCommand(sending, docket, request));
    return answer(outcome, 'Dispute', (receipt) => {
      const number = 'dispute' in request ? request.dispute : disputeIn(receipt);
      return known(this.dockets.dispute(disputeId(receipt.id, number)));
    });
  }
}
