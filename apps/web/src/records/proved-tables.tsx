import type { Names, ProvedSeason } from '@spellkeeper/record';
import type { ReactNode } from 'react';
import { halves } from '../leagues/league-wording';
import { LocalTime } from '../ui/local-time';

interface Props {
  readonly season: ProvedSeason;
  readonly names: Names;
}

/** The tables that the verifier worked out from a season's bundle. */
export function ProvedTables({ season: { league, upTo, tables }, names }: Props): ReactNode {
  const known = new Map(Object.entries(names));
  return (
    <div className="grid grid-cols-1 gap-2">
      <p className="text-sm text-muted">
        A season of {known.get(league) ?? 'an unnamed league'}, as it stood on <LocalTime at={upTo} />.
      </p>
      {tables.map(({ name, rows }, place) => (
        <div key={place}>
          <h3 className="eyebrow font-sans">{name ? `${name}: match points` : 'Match points'}</h3>
          <ol className="divide-y">
            {rows.map(({ rank, team, matchPoints }) => (
              <li key={team} className="flex items-center gap-3 py-1.5 tabular-nums">
                <span className="text-muted">{rank}</span>
                <span translate="no" className="min-w-0 font-semibold">
                  {known.get(team) ?? 'Unnamed'}
                </span>
                <span className="ml-auto shrink-0 font-bold">{halves(matchPoints)}</span>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
