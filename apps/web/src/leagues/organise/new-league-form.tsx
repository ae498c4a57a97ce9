'use client';

import { useState, type ReactNode } from 'react';
import { Form, type Typed } from '../../forms/form';
import { LONGEST_NAME } from '../../forms/name-form';
import { seasonImportPath, seasonPath } from '../../frame/addresses';
import { CreateLeagueDocument, type NewLeaguePageQuery } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Segmented } from '../../ui/segmented';
import { Problem } from '../../ui/states';
import type { BoardChoices } from './board-choices';
import { DivisionFields } from './division-fields';
import { useOwnTeams } from './own-teams';
import { draftOf, settingsInput } from './settings-draft';
import { SettingsFields } from './settings-fields';
import { Step } from './step';
import { teamsToEnter } from './team-list';
import { TeamListField } from './team-list-field';

const TEMPLATES = [
  { value: 'league', label: 'League', hint: 'Every team meets every other, over a season.' },
  { value: 'cup', label: 'Cup', hint: 'A knockout of teams. List the strongest first.' },
  { value: 'oneDay', label: 'One-day event', hint: 'Five Swiss rounds of short games, for individuals.' },
] as const;

const SOURCES = [
  { value: 'typed', label: 'Type the names' },
  { value: 'file', label: 'Import a spreadsheet' },
] as const;

type Template = (typeof TEMPLATES)[number]['value'];

interface Props {
  readonly templates: NewLeaguePageQuery;
  readonly choices: BoardChoices;
}

export function NewLeagueForm({ templates, choices }: Props): ReactNode {
  const { busy, problem, send, go } = useCommand();
  const [template, setTemplate] = useState<Template>('league');
  const [source, setSource] = useState<(typeof SOURCES)[number]['value']>('typed');
  const [lists, setLists] = useState<Readonly<Record<number, string>>>({});
  const [settings, setSettings] = useState(() => draftOf(templates.league));
  const own = useOwnTeams();
  const { divisions, individual } = settings;

  function choose(chosen: Template): void {
    const draft = draftOf(templates[chosen]);
    const stages = draft.divisions.flatMap((division) => division.stages);
    setTemplate(chosen);
    setSettings({ ...draft, divisions: divisions.map((division) => ({ ...division, stages })) });
  }

  async function create(typed: Typed): Promise<void> {
    const league = await send(CreateLeagueDocument, {
      name: typed('name'),
      teams: divisions.flatMap((_, place) =>
        teamsToEnter((source === 'typed' && lists[place]) || '', place + 1, own),
      ),
      settings: settingsInput(settings),
    });
    if (!league) return;
    go(
      source === 'file'
        ? seasonImportPath(league.currentSeason)
        : `${seasonPath(league.currentSeason)}/organise`,
    );
  }

  return (
    <Form className="grid grid-cols-1 gap-5" onSubmit={create}>
      <Step number={1} title="Name it">
        <div className="grid grid-cols-1 gap-4">
          <Field
            label="League name"
            name="name"
            required
            maxLength={LONGEST_NAME}
            autoComplete="off"
            placeholder="Such as Fenland Winter League"
          />
          <Segmented
            label="Start from"
            options={TEMPLATES}
            hint={TEMPLATES.find(({ value }) => value === template)?.hint}
            value={template}
            onChange={choose}
          />
        </div>
      </Step>
      <Step number={2} title={individual ? 'List the players' : 'List the teams'}>
        <Segmented
          label="Where the names come from"
          hideLabel
          className="mb-4"
          options={SOURCES}
          value={source}
          onChange={setSource}
        />
        {source === 'file' ? (
          <p className="text-muted">
            You choose the file, or paste it, once the league is created. It can hold the players, the
            divisions, your own fixture list and any results so far.
          </p>
        ) : (
          <DivisionFields
            value={divisions}
            onChange={(changed) => setSettings({ ...settings, divisions: changed })}
            more={(place) => (
              <TeamListField
                label={individual ? 'Players' : 'Teams'}
                individual={individual}
                own={own}
                value={lists[place] ?? ''}
                onChange={(list) => setLists({ ...lists, [place]: list })}
              />
            )}
          />
        )}
        {source === 'typed' && !individual && (
          <p className="mt-3 text-sm text-muted">
            Leave out any team that someone else runs on this site, and enter it on the next page.
          </p>
        )}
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
          Next you {source === 'file' ? 'import your spreadsheet' : 'get the invitation links'}. Everything
          here can be changed until the first game.
        </p>
      </div>
    </Form>
  );
}
