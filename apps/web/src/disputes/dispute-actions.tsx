'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { command } from '../graphql/command';
import {
  AnswerDisputeDocument,
  AppealRulingDocument,
  WithdrawDisputeDocument,
  type DisputeDetailFragment,
} from '../graphql/generated/graphql';
import { ActionWithWords } from './words';

type Props = Pick<
  DisputeDetailFragment,
  'id' | 'status' | 'viewerCanAnswer' | 'viewerCanAppeal' | 'viewerCanWithdraw'
>;

/** What the players and their captains can do in a dispute. */
export function DisputeActions({ id: disputeId, status, ...may }: Props): ReactNode {
  const matter = status === 'APPEALED' ? 'appeal' : 'dispute';
  return (
    <div className="flex flex-wrap gap-2 empty:hidden">
      {may.viewerCanAnswer && (
        <ActionWithWords
          variant="primary"
          label={`Answer the ${matter}`}
          question={`Answer the ${matter}`}
          asks="Your answer"
          action="Send the answer"
          perform={(answer) => command(AnswerDisputeDocument, { disputeId, answer })}
        >
          You can answer once, so say all that you want to.
        </ActionWithWords>
      )}
      {may.viewerCanAppeal && (
        <ActionWithWords
          label="Appeal"
          question="Appeal against the latest ruling?"
          asks="Why is it wrong?"
          action="Send the appeal"
          perform={(reason) => command(AppealRulingDocument, { disputeId, reason })}
        >
          A dispute has one appeal, to the organiser or a deputy. The ruling stands until it is heard.
        </ActionWithWords>
      )}
      {may.viewerCanWithdraw && (
        <ConfirmedAction
          label={`Withdraw the ${matter}`}
          question={`Withdraw the ${matter}?`}
          action="Withdraw it"
          perform={() => command(WithdrawDisputeDocument, { disputeId })}
        >
          The scores stay as they are{matter === 'appeal' && ', and your team cannot appeal again'}.
        </ConfirmedAction>
      )}
    </div>
  );
}
