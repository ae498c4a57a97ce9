'use client';

import type { ReactNode } from 'react';
import { NameForm } from '../forms/name-form';
import { clubPath, teamPath } from '../frame/addresses';
import { command } from '../graphql/command';
import { CreateClubDocument, CreateTeamDocument, RenameClubDocument } from '../graphql/generated/graphql';

export function FoundClub(): ReactNode {
  return (
    <NameForm
      label="Club name"
      hint="You become its secretary, and can then add its teams."
      action="Found it"
      save={(name) => command(CreateClubDocument, { name }).then(clubPath)}
    />
  );
}

export function AddTeam({ clubId }: { readonly clubId: string }): ReactNode {
  return (
    <NameForm
      label="New team"
      hint="Its page will have the links that invite its captain and players."
      action="Add"
      save={(name) => command(CreateTeamDocument, { clubId, name }).then(teamPath)}
    />
  );
}

export function RenameClub({ clubId, name }: { readonly clubId: string; readonly name: string }): ReactNode {
  return (
    <NameForm
      label="Club name"
      name={name}
      action="Rename"
      save={(name) => command(RenameClubDocument, { clubId, name }).then(() => null)}
    />
  );
}
