'use client';

import { useState, type ReactNode } from 'react';
import { Done } from '../forms/done';
import { Form } from '../forms/form';
import { command } from '../graphql/command';
import {
  SetClubVisibilityDocument,
  SetLeagueVisibilityDocument,
  type Visibility,
} from '../graphql/generated/graphql';
import { useCommand } from '../graphql/use-command';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { Checkbox } from '../ui/field';
import { Segmented } from '../ui/segmented';
import { Problem } from '../ui/states';
import { VISIBILITY_LABELS } from './visibility-mark';

const OPTIONS = (['PUBLIC', 'UNLISTED', 'MEMBERS'] as const).map((value) => ({
  value,
  label: VISIBILITY_LABELS[value],
}));

const MEANINGS = {
  PUBLIC: 'Anyone can find it, and its results count in everyone’s standings.',
  UNLISTED:
    'Anyone who has its address can look. It is in no list, and search engines are asked to stay away.',
};

const MEMBERS = {
  league: 'Only you, your deputies, and those who run or play for its teams can see it, once signed in.',
  club: 'Only you and its players can see it, once signed in. A league still shows the names of the teams that play in it, and their games there.',
};

interface Props {
  readonly kind: 'league' | 'club';
  readonly place: { readonly id: string; readonly visibility: Visibility };
}

export function WhoCanSee({ kind, place }: Props): ReactNode {
  const { busy, problem, run, refresh } = useCommand();
  const [visibility, setVisibility] = useState(place.visibility);
  const [saved, setSaved] = useState<Visibility | null>(null);

  async function save(withClubs: boolean): Promise<void> {
    await (kind === 'club'
      ? command(SetClubVisibilityDocument, { clubId: place.id, visibility })
      : command(SetLeagueVisibilityDocument, { leagueId: place.id, visibility, withClubs }));
    setSaved(visibility);
    refresh();
  }

  return (
    <Card title="Privacy">
      <Form className="grid max-w-lg gap-3" onSubmit={(typed) => run(() => save(typed('withClubs') !== ''))}>
        <Segmented
          label={`Who can see the ${kind}`}
          value={visibility}
          options={OPTIONS}
          onChange={setVisibility}
          hint={visibility === 'MEMBERS' ? MEMBERS[kind] : MEANINGS[visibility]}
        />
        {kind === 'league' && (
          <Checkbox
            // Opening a league up must not open its clubs unasked.
            key={visibility}
            defaultChecked={
              visibility === 'MEMBERS' || (visibility === 'UNLISTED' && place.visibility === 'PUBLIC')
            }
            name="withClubs"
            label="The same for the clubs in it that I run"
            hint="The teams that you listed have clubs and pages of their own, with their players’ names."
          />
        )}
        <Problem>{problem}</Problem>
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" busy={busy}>
            Save who can see it
          </Button>
          <Done>{saved === visibility && 'Saved.'}</Done>
        </div>
      </Form>
    </Card>
  );
}
