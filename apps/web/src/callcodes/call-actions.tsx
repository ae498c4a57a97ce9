'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../forms/form';
import { QuickAction } from '../forms/quick-action';
import { friendlyPath } from '../frame/addresses';
import { command } from '../graphql/command';
import { AnswerCallDocument, MakeCallDocument, ProposeFriendlyDocument } from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { Problem } from '../ui/states';

export function MakeCall({ team }: { readonly team?: { id: string; callCode: string | null } }): ReactNode {
  return (
    <QuickAction
      variant="primary"
      size="large"
      className="max-w-full min-w-40 py-2 wrap-anywhere max-sm:px-3 max-sm:text-base"
      perform={() => command(MakeCallDocument, { teamId: team?.id ?? null })}
    >
      {team ? `Call “${team.callCode}!”` : 'Call out'}
    </QuickAction>
  );
}

export function AnswerCall({ callId }: { readonly callId: string }): ReactNode {
  return (
    <QuickAction variant="primary" perform={() => command(AnswerCallDocument, { callId })}>
      Answer with the response code
    </QuickAction>
  );
}

interface Props {
  readonly callId: string;
  readonly answerId: string;
  readonly mostBoards: number;
}

export function ProposeFriendly({ callId, answerId, mostBoards }: Props): ReactNode {
  const { busy, problem, send, go } = useCommand();
  const [open, setOpen] = useState(false);

  async function propose(typed: Typed): Promise<void> {
    const terms = { boards: Number(typed('boards') || 1), hands: Number(typed('hands')) };
    const fixture = await send(ProposeFriendlyDocument, { callId, answerId, ...terms });
    if (fixture) go(friendlyPath(fixture));
  }

  const whole = { type: 'number', min: 1, required: true };
  return (
    <>
      <Button size="small" onClick={() => setOpen(true)}>
        Propose a friendly
      </Button>
      {open && (
        <Dialog title="Propose a friendly" onClose={() => setOpen(false)}>
          <Form onSubmit={propose}>
            <p className="text-muted">Wxyzaerds, one against one on each board, with no clock.</p>
            {mostBoards > 1 && (
              <Field {...whole} label="Boards" name="boards" max={mostBoards} defaultValue={2} />
            )}
            <Field {...whole} label="Hands for each player" name="hands" defaultValue={9} />
            <Problem>{problem}</Problem>
            <Button type="submit" variant="primary" busy={busy}>
              Send the proposal
            </Button>
          </Form>
        </Dialog>
      )}
    </>
  );
}
