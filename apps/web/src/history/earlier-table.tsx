import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { EarlierLineFragment, EarlierTableFragment } from '../graphql/generated/graphql';
import { halves, signed } from '../leagues/league-wording';
import { Crest } from '../teams/crest';

const COLUMNS = [
  { heading: '#', name: 'Place', style: '', figure: ({ rank }: EarlierLineFragment) => String(rank) },
  {
    heading: 'P',
    name: 'Played',
    style: 'max-sm:hidden',
    figure: ({ played }: EarlierLineFragment) => String(played),
  },
  {
    heading: 'Spread',
    name: 'Spread',
    style: 'max-sm:hidden',
    figure: ({ spread }: EarlierLineFragment) => signed(spread),
  },
  {
    heading: 'BP',
    name: 'Board points',
    style: '',
    figure: ({ boardPoints }: EarlierLineFragment) => halves(boardPoints),
  },
  {
    heading: 'Pts',
    name: 'Match points',
    style: 'font-bold',
    figure: ({ matchPoints }: EarlierLineFragment) => halves(matchPoints),
  },
];

const VIEWS = [
  { key: 'asKnown', title: 'As known then' },
  { key: 'asCorrected', title: 'As corrected' },
] as const;

interface Props {
  readonly rows: EarlierTableFragment['rows'];
  /** Whether to show the corrected figures beside those that were known. */
  readonly compare: boolean;
}

export function EarlierTable({ rows, compare }: Props): ReactNode {
  const views = VIEWS.slice(0, compare ? 2 : 1);
  return (
    <table aria-label="Earlier table" className="w-full text-center tabular-nums">
      <thead className="text-xs text-muted">
        {compare && (
          <tr className="*:px-1 *:font-semibold">
            <td />
            {views.flatMap(({ key, title }) => [
              // A phone hides two of each view's columns.
              <th
                key={key}
                scope="colgroup"
                colSpan={COLUMNS.length}
                className="border-l text-ink max-sm:hidden"
              >
                {title}
              </th>,
              <th
                key={`${key}-narrow`}
                scope="colgroup"
                colSpan={COLUMNS.length - 2}
                className="border-l text-ink sm:hidden"
              >
                {title}
              </th>,
            ])}
          </tr>
        )}
        <tr className="*:px-1 *:pb-2 *:font-semibold">
          <th scope="col" className="w-full text-left">
            Team
          </th>
          {views.flatMap(({ key }) =>
            COLUMNS.map(({ heading, name, style }, place) => (
              <th key={key + name} scope="col" className={clsx(style, compare && place === 0 && 'border-l')}>
                <span aria-hidden title={name}>
                  {heading}
                </span>
                <span className="sr-only">{name}</span>
              </th>
            )),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.team.id} className="border-t">
            <th scope="row" className="px-1 py-2 text-left">
              <span className="flex items-center gap-2 leading-tight font-semibold wrap-anywhere">
                <span className="max-sm:hidden">
                  <Crest of={row.team} />
                </span>
                {row.team.name}
              </span>
            </th>
            {views.flatMap(({ key }) =>
              COLUMNS.map(({ name, style, figure }, place) => {
                const shown = figure(row[key]);
                return (
                  <td
                    key={key + name}
                    className={clsx('px-1 sm:px-2.5', style, compare && place === 0 && 'border-l')}
                  >
                    {shown === figure(row.asKnown) ? (
                      shown
                    ) : (
                      <mark className="rounded bg-gold/20 px-1 text-ink underline decoration-gold decoration-2 underline-offset-3">
                        {shown}
                      </mark>
                    )}
                  </td>
                );
              }),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
