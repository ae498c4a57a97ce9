'use client';

import { useState, type ReactNode } from 'react';
import { Done } from '../forms/done';
import { Form } from '../forms/form';
import { command } from '../graphql/command';
import {
  AskForPasswordResetDocument,
  MakePasswordLinkDocument,
  ResetPasswordDocument,
} from '../graphql/generated/graphql';
import { authenticate } from '../graphql/session';
import { useCommand } from '../graphql/use-command';
import { LocalLinksNote } from '../teams/local-links-note';
import { Button } from '../ui/button';
import { CopyLink } from '../ui/copy-link';
import { Field } from '../ui/field';
import { Problem } from '../ui/states';
import { PasswordField } from './password-field';

export function AskForReset(): ReactNode {
  const { busy, problem, send } = useCommand();
  const [asked, setAsked] = useState<{ email: string } | null>(null);
  return (
    <Form
      onSubmit={(typed) => void send(AskForPasswordResetDocument, { email: typed('email') }).then(setAsked)}
    >
      <Field label="E-mail" name="email" type="email" required autoComplete="email" />
      <Problem>{problem}</Problem>
      <Button type="submit" variant="primary" size="large" busy={busy}>
        Send me a link
      </Button>
      <Done>{asked && `If ${asked.email} has an account here, an e-mail is on its way.`}</Done>
      <p className="text-sm text-muted">If none comes, this site’s administrator can make you a link.</p>
    </Form>
  );
}

export function ChoosePassword({
  token,
  email,
}: {
  readonly token: string;
  readonly email: string;
}): ReactNode {
  const { busy, problem, run, go, refresh } = useCommand();

  async function choose(password: string): Promise<void> {
    await command(ResetPasswordDocument, { token, password });
    await authenticate('sign-in/email', { email, password });
    go('/account');
    refresh();
  }

  return (
    <Form onSubmit={(typed) => run(() => choose(typed('password')))}>
      <Field label="E-mail" type="email" value={email} readOnly autoComplete="username" />
      <PasswordField label="New password" name="password" isNew />
      <Problem>{problem}</Problem>
      <Button type="submit" variant="primary" size="large" busy={busy}>
        Save it and sign in
      </Button>
    </Form>
  );
}

/** For an administrator. */
export function MakePasswordLink(): ReactNode {
  const { busy, problem, send } = useCommand();
  const [link, setLink] = useState<{ name: string; path: string } | null>(null);
  return (
    <Form onSubmit={(typed) => void send(MakePasswordLinkDocument, { email: typed('whose') }).then(setLink)}>
      <p className="text-muted">
        Make a link by which they choose a new one. Whoever opens it gets the account, so be sure who is
        asking. It works once, within a day.
      </p>
      <Field
        label="The address that they sign in with"
        name="whose"
        type="email"
        required
        autoComplete="off"
      />
      <Problem>{problem}</Problem>
      <Button type="submit" busy={busy} className="justify-self-start">
        Make a link
      </Button>
      {link && <CopyLink label={`Link for ${link.name}`} path={link.path} />}
      {link && <LocalLinksNote />}
    </Form>
  );
}
