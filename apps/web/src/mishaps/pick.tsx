import type { ReactNode } from 'react';
import { Select } from '../ui/field';

export interface Named {
  readonly id: string;
  readonly name: string;
}

interface Props {
  readonly label: string;
  readonly hint?: string;
  readonly among: readonly Named[];
  readonly value: string;
  readonly onChange: (id: string) => void;
}

/** What has been picked while that is still on offer, or else the only choice. Otherwise empty. */
export function picked(among: readonly Named[], id: string): string {
  return (among.find((choice) => choice.id === id) ?? (among.length === 1 ? among[0] : null))?.id ?? '';
}

export function nameIn(among: readonly Named[], id: string): string {
  return among.find((choice) => choice.id === id)?.name ?? '';
}

/** One of a list of named things, which must be chosen. */
export function Pick({ among, onChange, ...field }: Props): ReactNode {
  return (
    <Select {...field} required onChange={({ target }) => onChange(target.value)}>
      <option value="" disabled>
        Choose…
      </option>
      {among.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
