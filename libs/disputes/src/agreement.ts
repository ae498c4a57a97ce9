import { accept, refuse, type Decision, type Refused } from '@spellkeeper/decider';
import type { Court, DocketContext } from './court';
import { told, type Dispute, type Docket, type Proposal } from './docket';
import type { DocketEvent } from './events';
import { capacityIn, enact, faultIn, type Motion } from './rulings';
import { MOST_PROPOSALS } from './terms';

const NO_PROPOSAL = refuse('no-such-proposal', 'That proposal has been declined, or replaced by another.');

/** Those whose agreement a proposal still needs. Null stands for the captain of a team that has none. */
export function yetToAgree({ agreedBy }: Pick<Proposal, 'agreedBy'>, { captains }: Court): (string | null)[] {
  return captains
    .map(({ player }) => player)
    .filter((player) => player === null || !agreedBy.includes(player));
}

export function propose(
  docket: Docket,
  dispute: Dispute,
  motion: Motion,
  context: DocketContext,
): Decision<DocketEvent> {
  const { by, remedy, reason } = motion;
  if (yetToAgree({ agreedBy: [by] }, context).length === 0) {
    return accept(...enact(docket, dispute, { remedy, reason, by: [by], capacity: 'agreement' }, context));
  }
  const proposal = told(dispute, 'RulingProposed').length + 1;
  if (proposal > MOST_PROPOSALS) {
    return refuse(
      'too-many-proposals',
      `This dispute has had ${MOST_PROPOSALS} proposals, which is the most allowed.`,
    );
  }
  return accept({
    type: 'RulingProposed',
    dispute: dispute.number,
    at: context.now,
    proposal,
    by,
    remedy,
    reason,
  });
}

export function whyNotRespond(
  docket: Docket,
  dispute: Dispute,
  court: Court,
  player: string,
): Refused | null {
  if (!dispute.proposal) return NO_PROPOSAL;
  const capacity = capacityIn(docket, dispute, court, player);
  if (!capacity.ok) return capacity;
  return capacity.value === 'agreement'
    ? null
    : refuse('not-captain', 'A proposal is for the captains to agree.');
}

export interface Response {
  readonly by: string;
  /** Named, so that nobody agrees to a proposal that has replaced the one they read. */
  readonly proposal: number;
  readonly agrees: boolean;
}

/** Whoever has agreed to a proposal may still take that back, by declining it. */
export function respond(
  docket: Docket,
  dispute: Dispute,
  response: Response,
  context: DocketContext,
): Decision<DocketEvent> {
  const { by, agrees } = response;
  const { proposal } = dispute;
  if (proposal?.proposal !== response.proposal) return NO_PROPOSAL;
  const refused = whyNotRespond(docket, dispute, context, by);
  if (refused) return refused;
  const said = { dispute: dispute.number, at: context.now, by };
  if (!agrees) return accept({ type: 'ProposalDeclined', ...said });
  if (proposal.agreedBy.includes(by)) return accept();

  const accepted = { type: 'ProposalAccepted', ...said } as const;
  const agreedBy = [...proposal.agreedBy, by];
  if (yetToAgree({ agreedBy }, context).length > 0) return accept(accepted);
  return (
    faultIn(docket, dispute, proposal.remedy) ??
    accept(accepted, ...enact(docket, dispute, { ...proposal, by: agreedBy, capacity: 'agreement' }, context))
  );
}
