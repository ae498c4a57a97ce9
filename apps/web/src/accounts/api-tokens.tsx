'use client';

import { useState, type ReactNode } from 'react';
import { ConfirmedAction } from '../forms/confirmed-action';
import { Form } from '../forms/form';
import { LONGEST_NAME } from '../forms/name-form';
import { command } from '../graphql/command';
import {
  CreateApiTokenDocument,
  RevokeApiTokenDocument,
  type ApiTokenFragment,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { CopyText } from '../ui/copy-link';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { LocalTime } from '../ui/local-time';
import { Problem } from '../ui/states';

export function ApiTokens({ tokens }: { readonly tokens: readonly ApiTokenFragment[] }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [shown, setShown] = useState<string | null>(null);

  async function create(name: string, form: HTMLFormElement): Promise<void> {
    const made = await send(CreateApiTokenDocument, { name });
    if (!made) return;
    form.reset();
    setShown(made.token);
    refresh();
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-muted">
        A script that has a token can do what you can, except change how you sign in.
      </p>
      {tokens.length > 0 && (
        <ul className="divide-y border-y">
          {tokens.map((token) => (
            <TokenRow key={token.id} token={token} />
          ))}
        </ul>
      )}
      <Form onSubmit={(typed, form) => void create(typed('purpose'), form)}>
        <Field
          label="What the token is for"
          name="purpose"
          required
          maxLength={LONGEST_NAME}
          autoComplete="off"
        />
        <Problem>{problem}</Problem>
        <Button type="submit" busy={busy} className="justify-self-start">
          Make a token
        </Button>
      </Form>
      {shown && (
        <Dialog title="Your new token" onClose={() => setShown(null)}>
          <CopyText label="Token" text={shown} />
          <p className="mt-3 text-sm text-muted">
            Copy it now, as it is not shown again. Send it to <code>/graphql</code> in the header{' '}
            <code>Authorization: Bearer …</code>
          </p>
        </Dialog>
      )}
    </div>
  );
}

function TokenRow({
  token: { id, name, createdAt, usedAt },
}: {
  readonly token: ApiTokenFragment;
}): ReactNode {
  return (
    <li className="flex items-center justify-between gap-3 py-2">
      <div className="min-w-0">
        <p className="font-semibold wrap-anywhere">{name}</p>
        <p className="text-sm text-muted">
          Made <LocalTime at={createdAt} show="date" />, {usedAt ? 'last used ' : 'never used'}
          {usedAt && <LocalTime at={usedAt} show="date" />}
        </p>
      </div>
      <ConfirmedAction
        size="small"
        label="Revoke"
        question={`Revoke “${name}”?`}
        action="Revoke it"
        danger
        perform={() => command(RevokeApiTokenDocument, { id })}
      >
        Any script that uses it stops working at once.
      </ConfirmedAction>
    </li>
  );
}
