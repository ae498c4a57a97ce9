import type { ReactNode } from 'react';
import { Select } from '../ui/field';

interface Props {
  readonly label: string;
  /** What it means to choose none. */
  readonly none: string;
  readonly venues: readonly string[];
  readonly value: string | null;
  readonly onChange: (venue: string | null) => void;
  readonly className?: string;
}

export function VenueSelect({ none, venues, value, onChange, ...field }: Props): ReactNode {
  return (
    <Select {...field} value={value ?? ''} onChange={({ target }) => onChange(target.value || null)}>
      <option value="">{none}</option>
      {[...new Set([...venues, value])].map(
        (name) =>
          name && (
            <option key={name} value={name}>
              {name}
            </option>
          ),
      )}
    </Select>
  );
}
