'use client';

import type { ReactNode } from 'react';
import type { Viewer } from '../graphql/server';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Problem } from '../ui/states';
import { SignInForm, type Way } from './sign-in-form';

interface Props {
  readonly viewer: Viewer | null;
  /** Which form someone who is signed out sees first. */
  readonly way?: Way;
  /** As in "Sign up and join". */
  readonly purpose: string;
  /** On the button that someone with an account gets. */
  readonly action: string;
  readonly perform: () => Promise<unknown>;
  readonly destination: string;
}

/** One step that needs an account. A newcomer signs up and takes it with one button. */
export function WithAccount({
  viewer,
  way = 'sign-up',
  purpose,
  action,
  perform,
  destination,
}: Props): ReactNode {
  const commander = useCommand();

  async function takeStep(): Promise<void> {
    try {
      await perform();
      commander.go(destination);
    } finally {
      // Even if the step was refused, the header must show who has just signed in.
      commander.refresh();
    }
  }

  if (!viewer || viewer.isGuest) {
    return (
      <SignInForm
        way={way}
        isGuest={viewer !== null}
        purpose={purpose}
        commander={commander}
        onSignedIn={takeStep}
      />
    );
  }
  return (
    <div className="grid gap-4 text-center">
      <p className="text-muted">
        You are signed in as <strong className="text-ink">{viewer.player.name}</strong>.
      </p>
      <Problem>{commander.problem}</Problem>
      <Button variant="primary" size="large" busy={commander.busy} onClick={() => commander.run(takeStep)}>
        {action}
      </Button>
    </div>
  );
}
