'use client';

import type { ReactNode } from 'react';
import { useCommand } from '../graphql/use-command';
import { SignInForm, type Way } from './sign-in-form';

/** Signs in or up, and renders the page again as that person. */
export function SignIn(props: {
  readonly way: Way;
  readonly isGuest: boolean;
  readonly purpose?: string;
}): ReactNode {
  const commander = useCommand();
  return <SignInForm {...props} commander={commander} onSignedIn={commander.refresh} />;
}
