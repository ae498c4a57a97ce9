import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Select } from '../ui/field';

interface Props {
  readonly teams: readonly { readonly name: string; readonly address: string }[];
  readonly team: string | undefined;
  readonly played: boolean;
}

/** A plain form, so that each choice has an address to share. */
export function DiaryFilter({ teams, team, played }: Props): ReactNode {
  return (
    <form className="grid grid-cols-[1fr_auto] items-end gap-2 sm:grid-cols-[1fr_1fr_auto]">
      <Select label="Team" name="team" defaultValue={team} className="max-sm:col-span-2">
        <option value="">Every team</option>
        {teams.map(({ name, address }) => (
          <option key={address} value={address}>
            {name}
          </option>
        ))}
      </Select>
      <Select label="Fixtures" name="show" defaultValue={played ? 'played' : ''}>
        <option value="">Still to play</option>
        <option value="played">Played</option>
      </Select>
      <Button type="submit">Show</Button>
    </form>
  );
}
