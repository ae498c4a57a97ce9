'use client';

import { useState, type ReactNode } from 'react';
import { Done } from '../forms/done';
import { command } from '../graphql/command';
import { AskToConfirmEmailDocument, ConfirmEmailDocument } from '../graphql/generated/graphql';
import type { Viewer } from '../graphql/server';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Problem } from '../ui/states';
import { WithAccount } from './with-account';

export function AskToConfirm(): ReactNode {
  const { busy, problem, send } = useCommand();
  const [sent, setSent] = useState(false);
  return (
    <div className="grid justify-items-start gap-3">
      <p className="text-muted">
        Until you open the link that we e-mail you, a forgotten password cannot be reset by e-mail.
      </p>
      <Button busy={busy} onClick={async () => setSent((await send(AskToConfirmEmailDocument, {})) !== null)}>
        Send a new link
      </Button>
      <Problem>{problem}</Problem>
      <Done>{sent && 'It is on its way.'}</Done>
    </div>
  );
}

export function ConfirmEmail({
  viewer,
  token,
}: {
  readonly viewer: Viewer | null;
  readonly token: string;
}): ReactNode {
  return (
    <WithAccount
      viewer={viewer}
      way="sign-in"
      purpose="confirm"
      action="Confirm my address"
      perform={() => command(ConfirmEmailDocument, { token })}
      destination="/account"
    />
  );
}
