import clsx from 'clsx';
import type { ReactNode } from 'react';
import { fixturePath, resultsPath, teamPath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { StandingFragment } from '../../graphql/generated/graphql';
import { Crest } from '../../teams/crest';
import { Badge } from '../../ui/badge';
import { Icon } from '../../ui/icon';
import { halves, signed } from '../league-wording';
import { describeLead } from './describe-lead';
import { VERDICTS, verdictStyle } from './verdicts';

interface Column {
  readonly heading: string;
  readonly name: string;
  readonly style: string;
  readonly figure: (row: StandingFragment) => string | number;
}

// The table is also shown beside a board, so columns come and go with its own width, not the screen's.
const ROOMY = 'hidden @xl:table-cell';

const COLUMNS: readonly Column[] = [
  { heading: 'P', name: 'Played', style: '', figure: (row) => row.played },
  { heading: 'W', name: 'Won', style: ROOMY, figure: (row) => row.won },
  { heading: 'D', name: 'Drawn', style: ROOMY, figure: (row) => row.drawn },
  { heading: 'L', name: 'Lost', style: ROOMY, figure: (row) => row.lost },
  { heading: 'Spread', name: 'Spread', style: 'hidden @md:table-cell', figure: (row) => signed(row.spread) },
  { heading: 'BP', name: 'Board points', style: '', figure: (row) => halves(row.boardPoints) },
  { heading: 'Pts', name: 'Match points', style: '', figure: (row) => row.matchPoints },
];

interface Props {
  readonly season: SeasonAddress;
  readonly rows: readonly StandingFragment[];
  /** Leaves out form and reasons. */
  readonly brief?: boolean;
  /** The ids of teams to pick out. */
  readonly featured?: readonly string[];
}

export function LeagueTable({ season, rows, brief, featured }: Props): ReactNode {
  // Before any result every team is first, and marking the title place would say nothing.
  const begun = rows.some(({ played }) => played > 0);
  return (
    <div className="@container">
      <table aria-label="League table" className="w-full">
        <thead>
          <tr className="text-xs font-semibold text-muted *:px-1 *:pb-2 *:font-semibold">
            <th scope="col" className="w-8">
              <Heading heading="#" name="Place" />
            </th>
            <th scope="col" className="w-full text-left">
              Team
            </th>
            {COLUMNS.map((column) => (
              <th key={column.name} scope="col" className={column.style}>
                <Heading {...column} />
              </th>
            ))}
            {!brief && (
              <th scope="col" className="hidden @2xl:table-cell">
                Form
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, line) => (
            <Row
              key={row.team.id}
              season={season}
              row={row}
              next={rows[line + 1]}
              brief={brief}
              decides={begun && row.decides !== null}
              isFeatured={featured?.includes(row.team.id)}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Heading({ heading, name }: Pick<Column, 'heading' | 'name'>): ReactNode {
  return (
    <>
      <span aria-hidden title={name}>
        {heading}
      </span>
      <span className="sr-only">{name}</span>
    </>
  );
}

interface RowProps extends Pick<Props, 'season' | 'brief'> {
  readonly row: StandingFragment;
  readonly next: StandingFragment | undefined;
  readonly decides: boolean;
  readonly isFeatured?: boolean;
}

function Row({ season, row, next, brief, decides, isFeatured }: RowProps): ReactNode {
  const { team, lead } = row;
  const form = !brief && row.form.length > 0 && <RecentForm season={season} row={row} />;
  return (
    <tr className={clsx('border-t', decides && 'bg-gold/10', isFeatured && !decides && 'bg-accent/8')}>
      <td className="px-0.5 text-center leading-none font-semibold">
        {decides && (
          <span role="img" aria-label="Title place" className="block text-xs text-gold">
            <Icon name="crown" />
          </span>
        )}
        {row.rank}
      </td>
      <th scope="row" className="px-1 py-2 text-left font-normal">
        <div className="flex items-center gap-2">
          <Crest of={team} />
          <div className="grid min-w-0 justify-items-start gap-1">
            <LazyLink
              href={teamPath(team)}
              className="py-0.5 leading-tight font-semibold wrap-anywhere underline-offset-3 hover:underline"
            >
              {team.name}
            </LazyLink>
            {row.awaitsPlayOff && <Badge tone="gold">Awaits a play-off</Badge>}
            {form && <div className="@2xl:hidden">{form}</div>}
            {!brief && lead && lead.step !== 'MATCH_POINTS' && (
              <span className="text-xs wrap-anywhere text-muted">{describeLead(row, next)}</span>
            )}
          </div>
        </div>
      </th>
      {COLUMNS.map((column) => {
        const isPoints = column === COLUMNS.at(-1);
        return (
          <td key={column.name} className={clsx('text-center', column.style)}>
            {/* A row's figures all lead to one page, so the keyboard stops at only one of them. */}
            <LazyLink
              href={resultsPath(season, team)}
              tabIndex={isPoints ? undefined : -1}
              className={clsx(
                'block min-w-7 rounded-lg px-0.5 py-2 @md:min-w-9 hover:bg-sunken',
                isPoints ? 'text-lg font-bold' : 'text-sm text-muted @md:text-base',
              )}
            >
              {column.figure(row)}
            </LazyLink>
          </td>
        );
      })}
      {!brief && <td className="hidden px-2 @2xl:table-cell">{form}</td>}
    </tr>
  );
}

function RecentForm({ season, row: { team, form } }: Pick<RowProps, 'season' | 'row'>): ReactNode {
  return (
    <div className="flex gap-0.5 text-xs">
      {form.map(({ verdict, fixture }) => {
        const opponent = fixture.home.id === team.id ? fixture.away : fixture.home;
        const result = `${VERDICTS[verdict].against} ${opponent.name}`;
        return (
          <LazyLink
            key={fixture.number}
            href={fixturePath(season, fixture)}
            aria-label={result}
            title={result}
            className={verdictStyle(verdict)}
          >
            {VERDICTS[verdict].letter}
          </LazyLink>
        );
      })}
    </div>
  );
}
