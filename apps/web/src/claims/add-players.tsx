'use client';

import type { ReactNode } from 'react';
import { Form } from '../forms/form';
import { AddPlayersDocument } from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Disclosure } from '../ui/disclosure';
import { TextArea } from '../ui/field';
import { Problem } from '../ui/states';

export function AddPlayers({ teamId }: { readonly teamId: string }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();

  async function add(text: string, form: HTMLFormElement): Promise<void> {
    const names = text.split('\n').filter((line) => line.trim());
    if (!(await send(AddPlayersDocument, { teamId, names }))) return;
    form.reset();
    refresh();
  }

  return (
    <Disclosure title="Add players by name" summary="They need no account, and can claim their names later.">
      <Form className="grid gap-3" onSubmit={(typed, form) => add(typed('names'), form)}>
        <TextArea label="Players’ names" hint="One on each line." name="names" rows={3} required />
        <Problem>{problem}</Problem>
        <div>
          <Button type="submit" busy={busy}>
            Add to the roster
          </Button>
        </div>
      </Form>
    </Disclosure>
  );
}
