import clsx from 'clsx';
import type { ReactNode } from 'react';
import { LazyLink } from '../frame/lazy-link';
import type { ResultsFragment } from '../graphql/generated/graphql';
import { Icon } from '../ui/icon';
import { count } from '../ui/wording';

export interface Column<Row> {
  readonly heading: string;
  /** The heading in full, if that is short for it. */
  readonly name?: string;
  /** Left out where the table is narrow. */
  readonly roomy?: boolean;
  readonly cell: (row: Row) => ReactNode;
}

export interface Subject {
  readonly name: string;
  readonly href: string;
  readonly emblem: ReactNode;
  readonly titles?: number;
}

export const RESULT_COLUMNS: readonly Column<{ readonly results: ResultsFragment }>[] = [
  { heading: 'P', name: 'Played', cell: ({ results }) => results.played },
  { heading: 'W', name: 'Won', cell: ({ results }) => results.won },
  { heading: 'D', name: 'Drawn', roomy: true, cell: ({ results }) => results.drawn },
  { heading: 'L', name: 'Lost', roomy: true, cell: ({ results }) => results.lost },
];

const MEDALS = ['bg-[#e9c36b]', 'bg-[#d5d3dc]', 'bg-[#dfab80]'];

/** A place, on a medal if it is one of the first three. */
export function Place({ rank }: { readonly rank: number }): ReactNode {
  const medal = MEDALS[rank - 1];
  return (
    <span
      className={clsx(
        'inline-grid h-7 min-w-7 shrink-0 place-items-center rounded-full font-display font-semibold',
        medal ? `${medal} text-[#251b33] shadow-[inset_0_0_0_1.5px_rgb(0_0_0/0.18)]` : 'text-muted',
      )}
    >
      {rank}
    </span>
  );
}

interface Props<Row> {
  readonly label: string;
  /** What a row is, such as "Club". */
  readonly noun: string;
  readonly rows: readonly Row[];
  readonly subject: (row: Row) => Subject;
  /** The last is the one that the table is ordered by. */
  readonly columns: readonly Column<Row>[];
}

export function RankingTable<Row extends { readonly rank: number }>({
  label,
  noun,
  rows,
  subject,
  columns,
}: Props<Row>): ReactNode {
  const styleOf = ({ roomy }: Column<Row>): string =>
    clsx('px-1.5 text-right whitespace-nowrap @xl:px-3', roomy && 'hidden @md:table-cell');
  return (
    <div className="@container">
      <table aria-label={label} className="w-full">
        <thead>
          <tr className="text-xs text-muted *:pb-2 *:font-semibold">
            <th scope="col">
              <span className="sr-only">Place</span>
            </th>
            <th scope="col" className="w-full pl-2 text-left">
              {noun}
            </th>
            {columns.map((column) => (
              <th key={column.heading} scope="col" className={styleOf(column)}>
                <span aria-hidden title={column.name}>
                  {column.heading}
                </span>
                <span className="sr-only">{column.name ?? column.heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={subject(row).href} className="border-t">
              <td className="py-2 text-center">
                <Place rank={row.rank} />
              </td>
              <th scope="row" className="py-2 pl-2 text-left font-semibold">
                <SubjectLink {...subject(row)} />
              </th>
              {columns.map((column) => (
                <td key={column.heading} className={clsx(styleOf(column), 'last:text-lg last:font-bold')}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function SubjectLink({ name, href, emblem, titles = 0 }: Subject): ReactNode {
  return (
    <span className="flex items-center gap-2">
      <span className="hidden @sm:contents">{emblem}</span>
      <span className="min-w-0 leading-tight wrap-anywhere">
        <LazyLink href={href}>{name}</LazyLink>{' '}
        {titles > 0 && (
          <span
            role="img"
            aria-label={count(titles, 'title')}
            title={count(titles, 'title')}
            className="text-sm whitespace-nowrap text-gold"
          >
            <Icon name="crown" className="-mt-0.5 fill-gold" />
            {titles > 1 && ` ×${titles}`}
          </span>
        )}
      </span>
    </span>
  );
}
