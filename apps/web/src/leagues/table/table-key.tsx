import type { ReactNode } from 'react';
import type { StandingFragment } from '../../graphql/generated/graphql';
import { Icon } from '../../ui/icon';
import { listOf } from '../../ui/wording';
import { hasBegun, zoneOf } from './zones';

interface Props {
  readonly rows: readonly StandingFragment[];
  readonly struck: readonly { readonly name: string }[];
}

/** What the marks in a table mean, and who is missing from it. */
export function TableKey({ rows, struck }: Props): ReactNode {
  const zones = new Set(hasBegun(rows) ? rows.flatMap((row) => zoneOf(row) ?? []) : []);
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted empty:hidden">
      {[...zones].map(({ name, icon, ink }) => (
        <li key={name}>
          <Icon name={icon} className={ink} /> {name}
        </li>
      ))}
      {rows.some(({ isSettled }) => isSettled) && (
        <li>
          <Icon name="tick" /> Settled: no result to come can change this place
        </li>
      )}
      {struck.length > 0 && (
        <li>
          Withdrawn and struck from the table, with all results: {listOf(struck.map(({ name }) => name))}
        </li>
      )}
    </ul>
  );
}
