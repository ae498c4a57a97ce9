'use client';

import type { ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { command } from '../graphql/command';
import { AnswerProposalDocument, type DisputeDetailFragment } from '../graphql/generated/graphql';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Confirm } from '../ui/dialog';
import { Problem } from '../ui/states';
import { listOf } from '../ui/wording';
import { RulingEffects } from './ruling-effects';
import { useRulingPreview, type Previewed } from './use-ruling-preview';

interface Props {
  readonly disputeId: string;
  readonly proposal: NonNullable<DisputeDetailFragment['proposal']>;
}

/** A ruling that is waiting to be agreed. */
export function Proposal({ disputeId, proposal }: Props): ReactNode {
  const { number, order, remedy, awaited, viewerCanAgree, viewerCanDecline } = proposal;
  const preview = useRulingPreview();
  const { shown, busy, problem } = preview;
  const answering = { disputeId, proposal: number };

  async function agree({ effects }: Previewed): Promise<void> {
    await command(AnswerProposalDocument, { ...answering, agrees: true, expecting: effects.digest });
    preview.refresh();
  }

  return (
    <Card title="A proposed ruling" className="border-accent">
      <p className="font-semibold wrap-anywhere">{order}</p>
      {awaited.length > 0 && (
        <p className="text-sm text-muted">
          It is made if {listOf(awaited.map(({ name }) => name))} will agree.
        </p>
      )}
      <div className="mt-3 flex flex-wrap gap-2 empty:hidden">
        {viewerCanAgree && (
          <Button variant="primary" busy={busy} onClick={() => preview.show({ disputeId, remedy })}>
            Look at it, and agree
          </Button>
        )}
        {viewerCanDecline && (
          <ConfirmedAction
            label={viewerCanAgree ? 'Turn it down' : 'Take it back'}
            question="Drop this proposal?"
            action="Drop it"
            perform={() => command(AnswerProposalDocument, { ...answering, agrees: false })}
          >
            Nothing changes, and another ruling can be proposed.
          </ConfirmedAction>
        )}
      </div>
      {shown ? (
        <Confirm
          title="What this ruling would change"
          action="Agree to it"
          busy={busy}
          problem={problem}
          onConfirm={() => preview.confirm(agree)}
          onClose={preview.close}
        >
          <RulingEffects effects={shown.effects} />
        </Confirm>
      ) : (
        <Problem className="mt-3">{problem}</Problem>
      )}
    </Card>
  );
}
