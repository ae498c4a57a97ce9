'use client';

import { useState, type ReactNode } from 'react';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { Problem } from '../ui/states';
import { Done } from './done';
import { Form } from './form';

export const LONGEST_NAME = 60;

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly name?: string;
  readonly action: string;
  /** Resolves to the address to go to, or to null to stay on this page. */
  readonly save: (name: string) => Promise<string | null>;
}

/** Names something new, or renames it. */
export function NameForm({ label, hint, name, action, save }: Props): ReactNode {
  const { busy, problem, run, go, refresh } = useCommand();
  const [saved, setSaved] = useState(false);

  async function submit(text: string): Promise<void> {
    setSaved(false);
    const next = await save(text);
    if (next) return go(next);
    setSaved(true);
    refresh();
  }

  return (
    <Form className="grid gap-2" onSubmit={(typed) => run(() => submit(typed('name')))}>
      <div className="flex items-end gap-2">
        <Field
          label={label}
          name="name"
          defaultValue={name}
          required
          maxLength={LONGEST_NAME}
          autoComplete="off"
          className="flex-1"
          onChange={() => setSaved(false)}
        />
        <Button type="submit" busy={busy}>
          {action}
        </Button>
      </div>
      {hint && <p className="text-sm text-muted">{hint}</p>}
      <Problem>{problem}</Problem>
      <Done>{saved && 'Saved.'}</Done>
    </Form>
  );
}
