'use client';

import type { ReactNode } from 'react';
import type { SetKind } from '../../graphql/generated/graphql';
import { Select } from '../../ui/field';
import { useMyDictionaries } from '../use-my-dictionaries';
import { setsOf, type SetContents } from './saved-sets';
import { isolated } from '../../ui/wording';

interface Props<Kind extends SetKind> {
  readonly kind: Kind;
  readonly label: string;
  /** The form's present option, and whether that is the rulebook's. */
  readonly value: unknown;
  readonly isUsual: boolean;
  /** Null goes back to the rulebook's. */
  readonly onChange: (contents: SetContents[Kind] | null) => void;
}

/** Offers what the viewer's clubs and leagues have saved. It is not there if they have nothing of that kind. */
export function SavedSetField<Kind extends SetKind>({
  kind,
  label,
  value,
  isUsual,
  onChange,
}: Props<Kind>): ReactNode {
  const saved = (useMyDictionaries() ?? []).flatMap((owner) =>
    setsOf(owner.sets, kind).map(({ name, contents }) => ({
      label: `${isolated(name)} (${owner.name})`,
      contents,
    })),
  );
  if (saved.length === 0) return null;
  const place = saved.findIndex(({ contents }) => JSON.stringify(contents) === JSON.stringify(value));
  const otherwise = isUsual ? 'usual' : 'other';
  return (
    <Select
      label={label}
      value={place === -1 ? otherwise : place}
      onChange={({ target }) => onChange(saved[Number(target.value)]?.contents ?? null)}
    >
      <option value="usual">The usual ones</option>
      {saved.map((set, index) => (
        <option key={index} value={index}>
          {set.label}
        </option>
      ))}
      {place === -1 && !isUsual && <option value="other">As in the house rules below</option>}
    </Select>
  );
}
