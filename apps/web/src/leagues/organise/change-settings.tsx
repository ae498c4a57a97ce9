'use client';

import { useState, type ReactNode } from 'react';
import { Done } from '../../forms/done';
import { Form } from '../../forms/form';
import { ChangeSeasonSettingsDocument, type OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Problem } from '../../ui/states';
import type { BoardChoices } from './board-choices';
import { DivisionFields } from './division-fields';
import { draftOf, paceInput, settingsInput, type SettingsDraft } from './settings-draft';
import { SettingsFields } from './settings-fields';

function consequence({ status, onlyPaceCanChange }: OrganisedSeasonFragment): string {
  if (onlyPaceCanChange)
    return 'There is play on record, so only the pace can change, for rounds that have not opened.';
  if (status === 'SETTING_UP') return 'Anything can change until the first game.';
  return 'Saving draws the fixtures afresh, which drops any line-ups.';
}

interface Props {
  readonly season: OrganisedSeasonFragment;
  readonly choices: BoardChoices;
}

export function ChangeSettings({ season, choices }: Props): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [edited, setEdited] = useState<SettingsDraft | null>(null);
  const [saved, setSaved] = useState<SettingsDraft | null>(null);
  const draft = edited ?? draftOf(season.settings);

  async function save(): Promise<void> {
    const settings = season.onlyPaceCanChange ? paceInput(draft) : settingsInput(draft);
    if (!(await send(ChangeSeasonSettingsDocument, { seasonId: season.id, settings }))) return;
    setSaved(edited);
    refresh();
  }

  return (
    <Disclosure title="Change the settings" summary={consequence(season)}>
      <Form className="grid grid-cols-1 gap-4" onSubmit={save}>
        <DivisionFields
          value={draft.divisions}
          onChange={(divisions) => setEdited({ ...draft, divisions })}
          namesOnly={season.onlyPaceCanChange}
        />
        <SettingsFields
          choices={choices}
          paceOnly={season.onlyPaceCanChange}
          value={draft}
          onChange={setEdited}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" variant="primary" busy={busy} disabled={!edited} className="justify-self-start">
          Save the settings
        </Button>
        <Done>{saved && saved === edited && 'Saved.'}</Done>
      </Form>
    </Disclosure>
  );
}
