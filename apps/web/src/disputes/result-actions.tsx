'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { command } from '../graphql/command';
import {
  CloseResultDocument,
  ConfirmResultDocument,
  type DocketDetailFragment,
} from '../graphql/generated/graphql';
import { count } from '../ui/wording';
import { ActionWithWords } from './words';

interface Props {
  readonly fixtureId: string;
  readonly result: NonNullable<DocketDetailFragment['result']>;
  readonly openDisputes: number;
}

export function ResultActions({ fixtureId, result, openDisputes }: Props): ReactNode {
  const { revision, viewerCanConfirm, viewerCanClose } = result;
  const warning = openDisputes > 0 && (
    <strong className="text-ink"> {count(openDisputes, 'open dispute')} will end with no ruling.</strong>
  );
  return (
    // A dialog that is open on a result must not stay open on the one that replaces it.
    <div key={revision} className="flex flex-wrap gap-2 empty:hidden">
      {viewerCanConfirm && (
        <ConfirmedAction
          variant="primary"
          label="Confirm the result"
          question="Confirm the result?"
          action="Confirm it"
          perform={() => command(ConfirmResultDocument, { fixtureId, revision })}
        >
          Once both captains have, it is final, and nobody can dispute it or appeal.{warning}
        </ConfirmedAction>
      )}
      {viewerCanClose && (
        <ActionWithWords
          label="Close the result"
          question="Make the result final now?"
          asks="Your reason"
          action="Close it"
          perform={(reason) => command(CloseResultDocument, { fixtureId, revision, reason })}
        >
          Nobody will be able to dispute it or appeal.{warning}
        </ActionWithWords>
      )}
    </div>
  );
}
