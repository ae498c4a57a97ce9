import type { Dispute, Docket, Hearing, ResultStanding } from './docket';
import type { DocketEvent, StoryEvent } from './events';

export function evolveDocket(docket: Docket, event: DocketEvent): Docket {
  switch (event.type) {
    case 'DisputeWindowOpened': {
      const { revision, at, deadline } = event;
      return {
        ...docket,
        result: { revision, timer: { since: at, deadline }, confirmedBy: [], final: null },
      };
    }
    case 'ResultSuspended':
      return { ...docket, result: null };
    case 'ResultConfirmed':
      return withResult(docket, ({ confirmedBy }) => ({ confirmedBy: [...confirmedBy, event.side] }));
    case 'ResultBecameFinal':
      return withResult(docket, () => ({ final: event }));
    case 'TimeGivenBack': {
      const timer = { since: event.at, deadline: event.deadline };
      if (event.dispute === null) return withResult(docket, () => ({ timer }));
      return withDispute(docket, event.dispute, (dispute) => withHearing(dispute, { timer }));
    }
    case 'DisputeRaised':
    case 'ReviewOpened': {
      const blank = {
        number: event.dispute,
        subject: event.subject,
        hearing: null,
        proposal: null,
        story: [],
      };
      return tell({ ...docket, disputes: [...docket.disputes, blank] }, event);
    }
    default:
      return tell(docket, event);
  }
}

function tell(docket: Docket, event: StoryEvent): Docket {
  const told = withDispute(docket, event.dispute, (dispute) => ({
    ...advance(dispute, event),
    story: [...dispute.story, event],
  }));
  // Or a captain who had confirmed, and then disputed, could have the dispute ended by the other's confirming.
  const contested = event.type === 'DisputeRaised' || event.type === 'RulingAppealed';
  return contested ? withResult(told, () => ({ confirmedBy: [] })) : told;
}

function advance(dispute: Dispute, event: StoryEvent): Dispute {
  const { hearing, proposal } = dispute;
  switch (event.type) {
    case 'ReviewOpened':
      return dispute;
    case 'DisputeRaised':
      return heard(dispute, event, { player: event.by, side: event.side });
    case 'RulingAppealed':
      return heard(dispute, { ...event, level: 'appeal' }, { player: event.by, side: event.side });
    case 'DisputeReopened': {
      const [first] = dispute.story;
      return heard(
        dispute,
        event,
        first?.type === 'DisputeRaised' ? { player: first.by, side: first.side } : null,
      );
    }
    case 'DisputeAnswered':
      return withHearing(dispute, { answeredBy: [...(hearing?.answeredBy ?? []), event.by] });
    case 'DisputeEscalated':
      return withHearing(dispute, {
        level: 'organiser',
        timer: { since: event.at, deadline: event.deadline },
      });
    case 'DisputeOverdue':
      return withHearing(dispute, { timer: null });
    case 'RulingProposed': {
      const { proposal, remedy, reason, by } = event;
      return { ...dispute, proposal: { proposal, remedy, reason, agreedBy: [by] } };
    }
    case 'ProposalAccepted':
      return {
        ...dispute,
        proposal: proposal && { ...proposal, agreedBy: [...proposal.agreedBy, event.by] },
      };
    case 'ProposalDeclined':
      return { ...dispute, proposal: null };
    case 'DisputeWithdrawn':
    case 'DisputeLapsed':
    case 'RulingMade':
      return { ...dispute, hearing: null, proposal: null };
  }
}

function heard(
  dispute: Dispute,
  { level, at, deadline }: { level: Hearing['level']; at: number; deadline: number },
  asker: Hearing['asker'],
): Dispute {
  return {
    ...dispute,
    proposal: null,
    hearing: { level, asker, timer: { since: at, deadline }, answeredBy: [] },
  };
}

function withHearing(dispute: Dispute, change: Partial<Hearing>): Dispute {
  return { ...dispute, hearing: dispute.hearing && { ...dispute.hearing, ...change } };
}

function withDispute(docket: Docket, number: number, change: (dispute: Dispute) => Dispute): Docket {
  const disputes = docket.disputes.map((dispute) => (dispute.number === number ? change(dispute) : dispute));
  return { ...docket, disputes };
}

function withResult(docket: Docket, change: (result: ResultStanding) => Partial<ResultStanding>): Docket {
  return { ...docket, result: docket.result && { ...docket.result, ...change(docket.result) } };
}
