'use client';

import { useState, type ReactNode } from 'react';
import { Done } from '../../forms/done';
import { Form } from '../../forms/form';
import { ChangeSeasonSettingsDocument, type OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { useCommand } from '../../graphql/use-command';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Problem } from '../../ui/states';
import { draftOf, paceInput, settingsInput, type SettingsDraft } from './settings-draft';
import { PaceFields, SettingsFields } from './settings-fields';

function consequence({ status, playHasBegun }: OrganisedSeasonFragment): string {
  if (playHasBegun) return 'Play has begun, so only the pace can change, for rounds that have not opened.';
  if (status === 'SETTING_UP') return 'Anything can change until the first game.';
  return 'Saving draws the fixtures afresh, which drops any line-ups and forfeits.';
}

export function ChangeSettings({ season }: { readonly season: OrganisedSeasonFragment }): ReactNode {
  const { busy, problem, send, refresh } = useCommand();
  const [edited, setEdited] = useState<SettingsDraft | null>(null);
  const [saved, setSaved] = useState<SettingsDraft | null>(null);
  const draft = edited ?? draftOf(season.settings);
  const Fields = season.playHasBegun ? PaceFields : SettingsFields;

  async function save(): Promise<void> {
    const settings = season.playHasBegun ? paceInput(draft) : settingsInput(draft);
    if (!(await send(ChangeSeasonSettingsDocument, { seasonId: season.id, settings }))) return;
    setSaved(edited);
    refresh();
  }

  return (
    <Disclosure title="Change the settings" summary={consequence(season)}>
      <Form className="grid grid-cols-1 gap-4" onSubmit={save}>
        <Fields value={draft} onChange={setEdited} />
        <Problem>{problem}</Problem>
        <Button type="submit" variant="primary" busy={busy} disabled={!edited} className="justify-self-start">
          Save the settings
        </Button>
        <Done>{saved && saved === edited && 'Saved.'}</Done>
      </Form>
    </Disclosure>
  );
}
