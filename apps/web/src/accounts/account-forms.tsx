'use client';

import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { Done } from '../forms/done';
import { Form, type Typed } from '../forms/form';
import { NameForm } from '../forms/name-form';
import { command } from '../graphql/command';
import { TakeNameDocument } from '../graphql/generated/graphql';
import { authenticate } from '../graphql/session';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Problem } from '../ui/states';
import { PasswordField } from './password-field';

export function ChangeName({ name }: { readonly name: string }): ReactNode {
  return (
    <NameForm
      label="Your name"
      hint="It changes in your past games too."
      name={name}
      action="Save"
      save={(name) => command(TakeNameDocument, { name }).then(() => null)}
    />
  );
}

export function ChangePassword(): ReactNode {
  const { busy, problem, run, refresh } = useCommand();
  const [changed, setChanged] = useState(false);

  async function change(typed: Typed, form: HTMLFormElement): Promise<void> {
    setChanged(false);
    await authenticate('change-password', { currentPassword: typed('present'), newPassword: typed('new') });
    form.reset();
    setChanged(true);
    refresh();
  }

  return (
    <Form onSubmit={(typed, form) => run(() => change(typed, form))}>
      <p className="text-muted">Changing it signs you out everywhere else, and revokes your API tokens.</p>
      <PasswordField label="Present password" name="present" isNew={false} />
      <PasswordField label="New password" name="new" isNew />
      <Problem>{problem}</Problem>
      <Button type="submit" busy={busy} className="justify-self-start">
        Change the password
      </Button>
      <Done>{changed && 'Your password has been changed.'}</Done>
    </Form>
  );
}

export function SignOut({ isGuest }: { readonly isGuest: boolean }): ReactNode {
  const { busy, problem, run, refresh } = useCommand();
  const signOut = (): Promise<void> => authenticate('sign-out');

  if (isGuest) {
    return (
      <ConfirmedAction
        label="Sign out"
        question="Leave your games behind?"
        action="Sign out for good"
        danger
        perform={signOut}
      >
        A guest has no password, so there is no way back to these games. Sign up first to keep them.
      </ConfirmedAction>
    );
  }
  return (
    <>
      <Button busy={busy} onClick={() => run(() => signOut().then(refresh))}>
        Sign out
      </Button>
      <Problem>{problem}</Problem>
    </>
  );
}
