import type { ReactNode } from 'react';
import type { StandingFragment } from '../../graphql/generated/graphql';
import { Icon } from '../../ui/icon';
import { hasBegun, zoneOf } from './zones';

interface Props {
  readonly rows: readonly StandingFragment[];
}

/** What the marks in a table mean. */
export function TableKey({ rows }: Props): ReactNode {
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
    </ul>
  );
}
