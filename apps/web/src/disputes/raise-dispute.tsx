'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { command } from '../graphql/command';
import {
  RaiseDisputeDocument,
  type DocketDetailFragment,
  type SubjectInput,
} from '../graphql/generated/graphql';
import { ButtonLink } from '../ui/button';
import { Icon } from '../ui/icon';
import { disputePath, newRulingPath } from './addresses';
import { ActionWithWords } from './words';

interface Props {
  readonly docket: Pick<DocketDetailFragment, 'viewerCanRaise' | 'viewerCanRuleUnasked'>;
  readonly subject: SubjectInput;
  /** Such as "this hand". */
  readonly what: string;
  readonly isFriendly?: boolean;
}

/** What the viewer can do about one thing: dispute it, or as an official rule on it unasked. */
export function DisputeOrRule({ docket, subject, what, isFriendly }: Props): ReactNode {
  const router = useRouter();
  if (docket.viewerCanRuleUnasked) {
    return (
      <ButtonLink href={newRulingPath(subject)} size="small">
        <Icon name="scales" /> Rule on {what}
      </ButtonLink>
    );
  }
  if (!docket.viewerCanRaise) return null;
  return (
    <ActionWithWords
      size="small"
      label={
        <>
          <Icon name="flag" /> Dispute {what}
        </>
      }
      question={`Dispute ${what}?`}
      asks="What is wrong with it?"
      action="Raise the dispute"
      perform={async (reason) =>
        router.push(disputePath(await command(RaiseDisputeDocument, { subject, reason })))
      }
    >
      {isFriendly
        ? 'A friendly has no officials, so a score changes only if all its players agree.'
        : 'The other side can answer, and then the fixture’s Moderator rules.'}{' '}
      Any clock keeps running meanwhile.
    </ActionWithWords>
  );
}
