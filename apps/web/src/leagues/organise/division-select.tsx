import type { ReactNode } from 'react';
import { Select } from '../../ui/field';

export type NamedDivisions = readonly { readonly number: number; readonly name: string }[];

interface Props {
  readonly label: string;
  readonly divisions: NamedDivisions;
  readonly value: number;
  readonly onChange: (division: number) => void;
}

/** Nothing in a season of one division. */
export function DivisionSelect({ label, divisions, value, onChange }: Props): ReactNode {
  if (divisions.length < 2) return null;
  return (
    <Select label={label} value={value} onChange={({ target }) => onChange(Number(target.value))}>
      {divisions.map(({ number, name }) => (
        <option key={number} value={number}>
          {name}
        </option>
      ))}
    </Select>
  );
}
