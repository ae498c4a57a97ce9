'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../../forms/form';
import { LONGEST_NAME } from '../../forms/name-form';
import { seasonPath } from '../../frame/addresses';
import { CreateLeagueDocument, type SeasonSettingsFragment } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Problem } from '../../ui/states';
import type { BoardChoices } from './board-choices';
import { draftOf, settingsInput } from './settings-draft';
import { SettingsFields } from './settings-fields';
import { Step } from './step';
import { readTeamList } from './team-list';
import { TeamListField } from './team-list-field';

interface Props {
  readonly defaults: SeasonSettingsFragment;
  readonly choices: BoardChoices;
}

export function NewLeagueForm({ defaults, choices }: Props): ReactNode {
  const { busy, problem, send, go } = useCommand();
  const [teams, setTeams] = useState('');
  const [settings, setSettings] = useState(() => draftOf(defaults));

  async function create(typed: Typed): Promise<void> {
    const league = await send(CreateLeagueDocument, {
      name: typed('name'),
      teams: readTeamList(teams),
      settings: settingsInput(settings),
    });
    if (league) go(`${seasonPath(league.currentSeason)}/organise`);
  }

  return (
    <Form className="grid grid-cols-1 gap-5" onSubmit={create}>
      <Step number={1} title="Name it">
        <Field
          label="League name"
          name="name"
          required
          maxLength={LONGEST_NAME}
          autoComplete="off"
          placeholder="Such as North Downs Winter League"
        />
      </Step>
      <Step number={2} title="List the teams">
        <TeamListField label="Teams" value={teams} onChange={setTeams} />
      </Step>
      <Step number={3} title="Choose how it is played">
        <SettingsFields choices={choices} value={settings} onChange={setSettings} />
      </Step>
      <Problem>{problem}</Problem>
      <div className="grid gap-2 text-center">
        <Button type="submit" variant="primary" size="large" busy={busy}>
          Create the league
        </Button>
        <p className="text-sm text-muted">
          Next you get each team’s invitation links. Everything here can be changed until the first game.
        </p>
      </div>
    </Form>
  );
}
