'use client';

import { useState, type ReactNode } from 'react';
import { Form } from '../../forms/form';
import { EnterNewTeamsDocument } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/states';
import { readTeamList } from './team-list';
import { TeamListField } from './team-list-field';

export function EnterNewTeams({ seasonId }: { readonly seasonId: string }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [list, setList] = useState('');

  async function enter(): Promise<void> {
    if (!(await send(EnterNewTeamsDocument, { seasonId, teams: readTeamList(list) }))) return;
    setList('');
    refresh();
  }

  return (
    <Form className="grid grid-cols-1 gap-3" onSubmit={enter}>
      <TeamListField label="New teams" required value={list} onChange={setList} />
      <Problem>{problem}</Problem>
      <Button type="submit" busy={busy} className="justify-self-start">
        Add these teams
      </Button>
    </Form>
  );
}
