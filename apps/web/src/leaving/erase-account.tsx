'use client';

import type { ReactNode } from 'react';
import { PasswordField } from '../accounts/password-field';
import { Form } from '../forms/form';
import { EraseAccountDocument } from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button, ButtonLink } from '../ui/button';
import { Problem } from '../ui/states';

export function EraseAccount({ isGuest }: { readonly isGuest: boolean }): ReactNode {
  const { busy, problem, send } = useCommand();

  async function erase(password: string): Promise<void> {
    // A whole new page, so that this tab remembers none of the ones that named them.
    if (await send(EraseAccountDocument, { password })) location.replace('/account/erased');
  }

  return (
    <Form onSubmit={(typed) => erase(typed('password'))}>
      {!isGuest && <PasswordField label="Your password" name="password" isNew={false} />}
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap gap-2">
        <ButtonLink href="/account">Keep my account</ButtonLink>
        <Button type="submit" variant="danger" busy={busy}>
          Erase it for good
        </Button>
      </div>
    </Form>
  );
}
