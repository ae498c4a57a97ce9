'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../forms/form';
import {
  SetCallCodesDocument,
  type CallCodeAudience,
  type TeamCodesFragment,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Checkbox, Field } from '../ui/field';
import { Segmented } from '../ui/segmented';
import { Problem } from '../ui/states';

const AUDIENCES = [
  { value: 'TEAM', label: 'The team' },
  { value: 'CLUB', label: 'The club' },
  { value: 'ANYONE', label: 'Anyone' },
] as const;

const WORD = {
  required: true,
  maxLength: 24,
  autoComplete: 'off',
  autoCapitalize: 'characters',
  spellCheck: false,
};

export function CodesForm({
  team,
  onSaved,
}: {
  readonly team: TeamCodesFragment;
  readonly onSaved: () => void;
}): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [audience, setAudience] = useState<CallCodeAudience>(team.calling?.audience ?? 'TEAM');

  async function save(typed: Typed): Promise<void> {
    const codes = { callCode: typed('call'), responseCode: typed('response') };
    const choices = { audience, wantsToBeFound: typed('found') !== '' };
    if (!(await send(SetCallCodesDocument, { teamId: team.id, ...codes, ...choices }))) return;
    refresh();
    onSaved();
  }

  return (
    <Form onSubmit={save}>
      <Field
        {...WORD}
        label="CallCode"
        name="call"
        defaultValue={team.callCode ?? ''}
        hint="A Wizard Word that no other team has. Make one up."
      />
      <Field
        {...WORD}
        label="Response code"
        name="response"
        defaultValue={team.responseCode ?? ''}
        hint="A second word, which only your roster can ever read."
      />
      <Segmented
        label="Who sees the CallCode on this page"
        value={audience}
        options={AUDIENCES}
        onChange={setAudience}
      />
      <Checkbox
        name="found"
        defaultChecked={team.calling?.wantsToBeFound}
        label="We want to be found"
        hint="The team answers when others call, which tells them its name and CallCode."
      />
      <Problem>{problem}</Problem>
      <Button type="submit" variant="primary" busy={busy}>
        Save the codes
      </Button>
    </Form>
  );
}
