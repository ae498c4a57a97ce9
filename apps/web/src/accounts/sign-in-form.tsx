'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../forms/form';
import { LONGEST_NAME } from '../forms/name-form';
import { LazyLink } from '../frame/lazy-link';
import { authenticate } from '../graphql/session';
import type { Commander } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { Icon } from '../ui/icon';
import { Segmented } from '../ui/segmented';
import { Problem } from '../ui/states';
import { PasswordField } from './password-field';

const WAYS = [
  { value: 'sign-in', label: 'I have an account' },
  { value: 'sign-up', label: 'I am new here' },
] as const;

export type Way = (typeof WAYS)[number]['value'];

interface Props {
  readonly way: Way;
  readonly isGuest: boolean;
  /** Ends the words on the button, as in "Sign up and join". */
  readonly purpose?: string;
  readonly commander: Commander;
  readonly onSignedIn: () => Promise<void> | void;
}

export function SignInForm({ way: firstWay, isGuest, purpose, commander, onSignedIn }: Props): ReactNode {
  const [way, setWay] = useState(firstWay);
  const isNew = way === 'sign-up';

  async function enter(typed: Typed): Promise<void> {
    const details = { email: typed('email'), password: typed('password') };
    await authenticate(`${way}/email`, isNew ? { ...details, name: typed('name') } : details);
    await onSignedIn();
  }

  function choose(chosen: Way): void {
    setWay(chosen);
    commander.dismiss();
  }

  return (
    <Form onSubmit={(typed) => commander.run(() => enter(typed))}>
      <Segmented label="Sign in or sign up" hideLabel value={way} options={WAYS} onChange={choose} />
      {isGuest && (
        <p className="flex gap-2 text-sm font-medium text-good">
          <Icon name="tick" className="mt-0.5" />
          The games that you have played as a guest are kept, and come with you.
        </p>
      )}
      {isNew && (
        <Field
          label="Name"
          name="name"
          hint="As it will appear on boards and rosters."
          required
          maxLength={LONGEST_NAME}
          autoComplete="name"
        />
      )}
      <Field label="E-mail" name="email" type="email" required autoComplete="email" />
      <PasswordField label="Password" name="password" isNew={isNew} />
      <Problem>{commander.problem}</Problem>
      <Button type="submit" variant="primary" size="large" busy={commander.busy}>
        {isNew ? 'Sign up' : 'Sign in'}
        {purpose && ` and ${purpose}`}
      </Button>
      {!isNew && (
        <LazyLink href="/forgotten-password" className="link justify-self-center text-sm">
          Forgotten your password?
        </LazyLink>
      )}
    </Form>
  );
}
