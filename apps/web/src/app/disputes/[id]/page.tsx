import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { DisputeActions } from '../../../disputes/dispute-actions';
import { StatusBadge } from '../../../disputes/dispute-rows';
import { Evidence } from '../../../disputes/evidence';
import { FollowDocket } from '../../../disputes/follow-docket';
import { HearingNote } from '../../../disputes/hearing';
import { Proposal } from '../../../disputes/proposal';
import { RulingForm } from '../../../disputes/ruling-form';
import { Story } from '../../../disputes/story';
import { SubjectHeading } from '../../../disputes/subject-heading';
import { DisputePageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';
import { Card } from '../../../ui/card';
import { Disclosure } from '../../../ui/disclosure';
import { Page } from '../../../ui/page';

interface Props {
  readonly params: Promise<{ id: string }>;
}

const loadDispute = cache(
  async (id: string) => (await query(DisputePageDocument, { id })).dispute ?? notFound(),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { raisedBy, subject } = await loadDispute((await params).id);
  return { title: `${raisedBy ? 'Dispute' : 'Ruling'}: ${subject.name}`, robots: { index: false } };
}

export default async function DisputePage({ params }: Props): Promise<ReactNode> {
  const dispute = await loadDispute((await params).id);
  const { id, status, subject, hearing, proposal, offers, story } = dispute;
  const { viewerCanAnswer, viewerCanAppeal, viewerCanWithdraw } = dispute;
  const proposes = dispute.viewerCapacity === 'AGREEMENT';
  // It starts afresh after each ruling.
  const rulings = story.filter(({ ruling }) => ruling).length;
  const form = offers.length > 0 && (
    <RulingForm key={rulings} on={{ disputeId: id }} offers={offers} proposes={proposes} />
  );
  return (
    <Page width="medium">
      <FollowDocket {...subject.docket} />
      <SubjectHeading subject={subject} eyebrow={dispute.raisedBy ? 'Dispute' : 'Ruling'} />
      <Evidence {...subject} />
      <Card
        title="The story so far"
        action={
          <span role="status">
            <StatusBadge status={status} />
          </span>
        }
      >
        <Story dispute={dispute} />
      </Card>
      {hearing && <HearingNote hearing={hearing} />}
      <DisputeActions {...{ id, status, viewerCanAnswer, viewerCanAppeal, viewerCanWithdraw }} />
      {proposal && <Proposal key={proposal.number} disputeId={id} proposal={proposal} />}
      {form &&
        (hearing && !proposal ? (
          <Card title={proposes ? 'Propose a ruling' : 'Your ruling'}>{form}</Card>
        ) : (
          <Disclosure title={proposes ? 'Propose another ruling' : 'Make another ruling'}>{form}</Disclosure>
        ))}
    </Page>
  );
}
