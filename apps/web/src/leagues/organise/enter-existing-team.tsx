'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../../forms/form';
import { command } from '../../graphql/command';
import { EnterTeamDocument, type OwnTeamFragment } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Crest } from '../../teams/crest';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/states';
import { count } from '../../ui/wording';
import { DivisionSelect, type NamedDivisions } from './division-select';
import { invitedBy } from './invited-team';
import { fetchOwnTeams } from './own-teams';

interface Props {
  readonly seasonId: string;
  readonly division: number;
  readonly entered: readonly string[];
}

export function EnterExistingTeam({
  divisions,
  ...season
}: Omit<Props, 'division'> & { readonly divisions: NamedDivisions }): ReactNode {
  const [division, setDivision] = useState(divisions.length);
  const props = { ...season, division: Math.min(division, divisions.length) };
  return (
    <div className="grid grid-cols-1 gap-4">
      <DivisionSelect label="Into" divisions={divisions} value={division} onChange={setDivision} />
      <ByInvitation {...props} />
      <OwnTeams {...props} />
    </div>
  );
}

function ByInvitation({ seasonId, division }: Props): ReactNode {
  const { busy, problem, run, refresh } = useCommand();

  async function enter(typed: Typed, form: HTMLFormElement): Promise<void> {
    const done = await run(async () =>
      command(EnterTeamDocument, { seasonId, division, ...(await invitedBy(typed('link'))) }),
    );
    if (!done) return;
    form.reset();
    refresh();
  }

  return (
    <Form className="grid grid-cols-1 gap-3" onSubmit={enter}>
      <Field
        label="The team’s link for an organiser"
        hint="Ask its captain for it. Giving you the link is how they agree to take part."
        name="link"
        required
        autoComplete="off"
      />
      <Problem>{problem}</Problem>
      <Button type="submit" busy={busy} className="justify-self-start">
        Enter this team
      </Button>
    </Form>
  );
}

function OwnTeams({ seasonId, division, entered }: Props): ReactNode {
  const { busy, problem, run, send, refresh } = useCommand();
  const [own, setOwn] = useState<readonly OwnTeamFragment[] | null>(null);
  const offered = own?.filter(({ id }) => !entered.includes(id));

  async function enter(teamId: string): Promise<void> {
    if (await send(EnterTeamDocument, { seasonId, division, teamId })) refresh();
  }

  return (
    <div className="grid grid-cols-1 gap-2 border-t pt-4">
      <Button
        busy={busy}
        className="justify-self-start"
        onClick={() => run(() => fetchOwnTeams().then(setOwn))}
      >
        Choose a team that I run
      </Button>
      <Problem>{problem}</Problem>
      <p role="status" className="text-sm text-muted">
        {offered &&
          (offered.length > 0
            ? `You can enter ${count(offered.length, 'team')}.`
            : 'You run no team that is not in this season.')}
      </p>
      <ul className="divide-y">
        {offered?.map((team) => (
          <li key={team.id} className="flex items-center gap-3 py-2">
            <Crest of={team} />
            <span className="min-w-0 flex-1 font-semibold">
              {team.name}
              <span className="block text-sm font-normal text-muted">{team.club.name}</span>
            </span>
            <Button size="small" busy={busy} aria-label={`Enter ${team.name}`} onClick={() => enter(team.id)}>
              Enter
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}
