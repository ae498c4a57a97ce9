import type { ReactNode } from 'react';
import type { PlayedAt } from '../graphql/generated/graphql';
import { Checkbox } from '../ui/field';
import { Segmented } from '../ui/segmented';

const CHOICES = [
  { value: 'ONLINE', label: 'Online' },
  { value: 'TABLE', label: 'At tables' },
] as const;

interface Props {
  readonly value: PlayedAt;
  readonly onChange: (value: PlayedAt) => void;
}

/** Where a season's boards are played. */
export function PlayedAtField({ value, onChange }: Props): ReactNode {
  const online = value === 'ONLINE';
  return (
    <div className="grid gap-2">
      <Segmented
        label="Boards are played"
        options={CHOICES}
        value={online ? 'ONLINE' : 'TABLE'}
        hint={
          online
            ? 'Any one board can still be moved to a table.'
            : 'With real dice and no clocks. One phone at each board keeps score.'
        }
        onChange={onChange}
      />
      {!online && (
        <Checkbox
          label="Every roll must be typed in"
          hint="Slower to score, but each hand of Wxyzaerds can then be checked against its dice. A scorer cannot enter final scores alone."
          checked={value === 'TABLE_WITH_ROLLS'}
          onChange={({ target }) => onChange(target.checked ? 'TABLE_WITH_ROLLS' : 'TABLE')}
        />
      )}
    </div>
  );
}
