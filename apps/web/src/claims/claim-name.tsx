'use client';

import type { ReactNode } from 'react';
import { WithAccount } from '../accounts/with-account';
import { NameForm } from '../forms/name-form';
import { command } from '../graphql/command';
import { reconnect } from '../graphql/connection';
import { ClaimNameDocument } from '../graphql/generated/graphql';
import type { Viewer } from '../graphql/server';

interface Props {
  readonly viewer: Viewer | null;
  readonly code: string;
  readonly destination: string;
}

export function ClaimName({ viewer, code, destination }: Props): ReactNode {
  return (
    <WithAccount
      viewer={viewer}
      purpose="claim it"
      action="This is me: claim the name"
      // A socket knows its viewer's names from when it opened.
      perform={() => command(ClaimNameDocument, { code }).then(reconnect)}
      destination={destination}
    />
  );
}

export function EnterClaimCode(): ReactNode {
  return (
    <NameForm
      label="Claim code"
      hint="If a captain or a scorer added you by name, ask them for its code. Its games and team places become yours."
      action="Look it up"
      save={async (code) => `/claim/${code.replace(/[^a-z\d]+/gi, '-')}`}
    />
  );
}
