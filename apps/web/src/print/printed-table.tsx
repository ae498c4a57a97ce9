import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { PrintedRowFragment as Row } from '../graphql/generated/graphql';
import { halves, signed } from '../leagues/league-wording';
import { ZONES } from '../leagues/table/zones';
import { figure } from '../ui/wording';

const COLUMNS: Record<string, (row: Row) => ReactNode> = {
  Played: ({ played }) => played,
  Won: ({ won }) => won,
  Drawn: ({ drawn }) => drawn,
  Lost: ({ lost }) => lost,
  'Board points': ({ boardPoints }) => halves(boardPoints),
  Spread: ({ spread }) => signed(spread),
  'Match points': ({ matchPoints }) => <b>{figure(matchPoints)}</b>,
};

/** In words, since paper has no colour to mark a place with. */
function notesOn({ prospects, hasWithdrawn, awaitsPlayOff, penalty, played }: Row): string {
  const held = played > 0 && prospects.find(({ holds }) => holds);
  return [
    held && ZONES[held.decides][held.isSettled ? 'sure' : 'name'],
    hasWithdrawn && 'Withdrawn',
    awaitsPlayOff && 'In a play-off',
    penalty.matchPoints + penalty.boardPoints > 0 && 'After a penalty',
  ]
    .filter(Boolean)
    .join(' · ');
}

export function PrintedTable({ name, rows }: { name: string | null; rows: readonly Row[] }): ReactNode {
  return (
    <table className="mt-3 table-fixed text-right text-[1.15em]">
      {name && <caption className="pb-1 text-left font-bold">{name}</caption>}
      <thead className="text-[0.7em]">
        <tr>
          <th scope="col" className="w-11">
            Place
          </th>
          <th scope="col" className="text-left">
            Team
          </th>
          {Object.keys(COLUMNS).map((heading) => (
            <th key={heading} scope="col" className="w-15">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.team.id} className={clsx('h-9', row.decides && row.played > 0 && 'border-b-2')}>
            <td>{row.rank}</td>
            <th scope="row" className="text-left font-semibold">
              {row.team.name}
              <span className="block text-[0.65em] font-normal">{notesOn(row)}</span>
            </th>
            {Object.entries(COLUMNS).map(([heading, cell]) => (
              <td key={heading} className="whitespace-nowrap">
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
