'use client';

import type { ReactNode } from 'react';
import { command } from '../graphql/command';
import { ClaimAdministratorDocument } from '../graphql/generated/graphql';
import type { Viewer } from '../graphql/server';
import { WithAccount } from './with-account';

export function ClaimAdministrator({
  viewer,
  token,
}: {
  readonly viewer: Viewer | null;
  readonly token: string;
}): ReactNode {
  return (
    <WithAccount
      viewer={viewer}
      purpose="take the keys"
      action="Become the administrator"
      perform={() => command(ClaimAdministratorDocument, { token })}
      destination="/account"
    />
  );
}
