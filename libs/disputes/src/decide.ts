import { accept, fold, type Decider, type Decision } from '@spellkeeper/decider';
import { propose, respond, type Response } from './agreement';
import type { DocketContext } from './court';
import { catchUp } from './deadlines';
import { answer, appeal, raise, withdraw, type Complaint } from './disputes';
import { EMPTY_DOCKET, NO_SUCH_DISPUTE, type Dispute, type Docket } from './docket';
import type { DocketEvent, Subject } from './events';
import { evolveDocket } from './evolve';
import { close, confirm } from './result';
import { capacityIn, enact, faultIn, ruleUnasked, type Motion } from './rulings';

type DisputeCommand = { readonly dispute: number; readonly by: string } & (
  | { readonly type: 'AnswerDispute' | 'AppealRuling'; readonly reason: string }
  | { readonly type: 'WithdrawDispute' }
  /** An official's is a ruling, and a captain's a proposal. */
  | ({ readonly type: 'MakeRuling' } & Motion)
  | ({ readonly type: 'AnswerProposal' } & Response)
);

export type DocketCommand =
  | DisputeCommand
  | ({ readonly type: 'RaiseDispute' } & Complaint)
  | ({ readonly type: 'RuleUnasked'; readonly subject: Subject } & Motion)
  | { readonly type: 'ConfirmResult'; readonly by: string; readonly revision: number }
  | { readonly type: 'CloseResult'; readonly by: string; readonly revision: number; readonly reason: string }
  /** Do whatever has fallen due. */
  | { readonly type: 'AdvanceDocket' };

export const docketRules: Decider<Docket, DocketCommand, DocketEvent, DocketContext> = {
  initial: EMPTY_DOCKET,
  evolve: evolveDocket,
  // Deadlines are passed first, so that no answer depends on how promptly a job has run.
  decide(docket, command, context) {
    const before = catchUp(docket, context);
    const present = fold(evolveDocket, docket, before);
    const decision = decideNow(present, command, context);
    if (!decision.ok) return decision;
    const after = catchUp(fold(evolveDocket, present, decision.events), context);
    return accept(...before, ...decision.events, ...after);
  },
};

function decideNow(docket: Docket, command: DocketCommand, context: DocketContext): Decision<DocketEvent> {
  switch (command.type) {
    case 'AdvanceDocket':
      return accept();
    case 'RaiseDispute':
      return raise(docket, command, context);
    case 'RuleUnasked':
      return ruleUnasked(docket, command.subject, command, context);
    case 'ConfirmResult':
      return confirm(docket, command.by, command.revision, context);
    case 'CloseResult':
      return close(docket, command, context);
    default: {
      const dispute = docket.disputes[command.dispute - 1];
      return dispute ? decideIn(docket, dispute, command, context) : NO_SUCH_DISPUTE;
    }
  }
}

function decideIn(
  docket: Docket,
  dispute: Dispute,
  command: DisputeCommand,
  context: DocketContext,
): Decision<DocketEvent> {
  switch (command.type) {
    case 'AnswerDispute':
      return answer(dispute, command.by, command.reason, context);
    case 'WithdrawDispute':
      return withdraw(dispute, command.by, context);
    case 'AppealRuling':
      return appeal(docket, dispute, command, context);
    case 'AnswerProposal':
      return respond(docket, dispute, command, context);
    case 'MakeRuling': {
      const capacity = capacityIn(docket, dispute, context, command.by);
      if (!capacity.ok) return capacity;
      const fault = faultIn(docket, dispute, command.remedy);
      if (fault) return fault;
      if (capacity.value === 'agreement') return propose(docket, dispute, command, context);
      return accept(
        ...enact(docket, dispute, { ...command, by: [command.by], capacity: capacity.value }, context),
      );
    }
  }
}
