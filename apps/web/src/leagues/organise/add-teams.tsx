'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../../forms/form';
import { LONGEST_NAME } from '../../forms/name-form';
import {
  EnterNewTeamsDocument,
  EnterTeamDocument,
  FindTeamsDocument,
  type FindTeamsQuery,
} from '../../graphql/generated/graphql';
import { request } from '../../graphql/request';
import { useCommand } from '../../graphql/use-command';
import { Crest } from '../../teams/crest';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/states';
import { count } from '../../ui/wording';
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

export function EnterExistingTeam({
  seasonId,
  entered,
}: {
  readonly seasonId: string;
  readonly entered: readonly string[];
}): ReactNode {
  const { busy, problem, run, send, refresh } = useCommand();
  const [found, setFound] = useState<FindTeamsQuery['teams']['nodes'] | null>(null);

  async function search(typed: Typed): Promise<void> {
    const { teams } = await request(FindTeamsDocument, { search: typed('search').trim() });
    setFound(teams.nodes);
  }

  async function enter(teamId: string): Promise<void> {
    if (await send(EnterTeamDocument, { seasonId, teamId })) refresh();
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <Form className="flex items-end gap-2" onSubmit={(typed) => run(() => search(typed))}>
        <Field label="Team or club" name="search" type="search" maxLength={LONGEST_NAME} className="flex-1" />
        <Button type="submit" busy={busy}>
          Search
        </Button>
      </Form>
      <Problem>{problem}</Problem>
      <p role="status" className="text-sm text-muted">
        {found &&
          (found.length > 0
            ? `Showing ${count(found.length, 'team')}.`
            : 'No team has that name. Try a part of it, or add it as a new team.')}
      </p>
      <ul className="divide-y">
        {found?.map((team) => (
          <li key={team.id} className="flex items-center gap-3 py-2">
            <Crest of={team} />
            <span className="min-w-0 flex-1 font-semibold">
              {team.name}
              <span className="block text-sm font-normal text-muted">
                {team.club.name} · {team.captain ? `Captain ${team.captain.name}` : 'No captain yet'}
              </span>
            </span>
            {entered.includes(team.id) ? (
              <Badge tone="good">Entered</Badge>
            ) : (
              <Button
                size="small"
                busy={busy}
                aria-label={`Enter ${team.name}`}
                onClick={() => enter(team.id)}
              >
                Enter
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
