'use client';

import { useState, type ReactNode } from 'react';
import { Form } from '../../forms/form';
import { EnterNewTeamsDocument } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Problem } from '../../ui/states';
import { DivisionSelect, type NamedDivisions } from './division-select';
import { useOwnTeams } from './own-teams';
import { teamsToEnter } from './team-list';
import { TeamListField } from './team-list-field';

interface Props {
  readonly seasonId: string;
  readonly divisions: NamedDivisions;
  readonly individual: boolean;
}

export function EnterNewTeams({ seasonId, divisions, individual }: Props): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const own = useOwnTeams();
  const [list, setList] = useState('');
  const [division, setDivision] = useState(divisions.length);

  async function enter(): Promise<void> {
    const teams = teamsToEnter(list, Math.min(division, divisions.length), own);
    if (!(await send(EnterNewTeamsDocument, { seasonId, teams }))) return;
    setList('');
    refresh();
  }

  return (
    <Form className="grid grid-cols-1 gap-3" onSubmit={enter}>
      <TeamListField
        label={individual ? 'New players' : 'New teams'}
        individual={individual}
        own={own}
        required
        value={list}
        onChange={setList}
      />
      <DivisionSelect label="Into" divisions={divisions} value={division} onChange={setDivision} />
      <Problem>{problem}</Problem>
      <Button type="submit" busy={busy} className="justify-self-start">
        Add these {individual ? 'players' : 'teams'}
      </Button>
    </Form>
  );
}
