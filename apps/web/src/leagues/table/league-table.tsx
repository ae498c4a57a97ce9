import clsx from 'clsx';
import type { ReactNode } from 'react';
import { fixturePath, resultsPath, teamPath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { StandingFragment, TableStep } from '../../graphql/generated/graphql';
import { Crest } from '../../teams/crest';
import { halves, signed } from '../league-wording';
import { describeLead } from './describe-lead';
import { PlaceMark, RowBadges } from './row-marks';
import { VERDICTS, verdictStyle } from './verdicts';
import { hasBegun, zoneOf } from './zones';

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
];

const POINTS: Column = {
  heading: 'Pts',
  name: 'Match points',
  style: '',
  figure: (row) => halves(row.matchPoints),
};

const SHORT: Partial<Record<TableStep, string>> = {
  BUCHHOLZ: 'Buch',
  BUCHHOLZ_CUT_1: 'Cut 1',
  SONNEBORN_BERGER: 'SB',
};

/** With one more for each step of the chain that weighs opponents. */
function columnsOf([top]: readonly StandingFragment[]): Column[] {
  const weighed = (top?.tieBreaks ?? []).map(({ step, measure }, index): Column => ({
    heading: SHORT[step] ?? measure,
    name: measure,
    style: 'hidden whitespace-nowrap @md:table-cell',
    figure: ({ tieBreaks }) => halves(tieBreaks[index]?.value ?? 0),
  }));
  return [...COLUMNS, ...weighed, POINTS];
}

interface Props {
  readonly season: SeasonAddress;
  readonly rows: readonly StandingFragment[];
  /** Leaves out form and reasons. */
  readonly brief?: boolean;
  /** The ids of teams to pick out. */
  readonly featured?: readonly string[];
}

export function LeagueTable({ season, rows, brief, featured }: Props): ReactNode {
  const columns = columnsOf(rows);
  const begun = hasBegun(rows);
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
            {columns.map((column) => (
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
              columns={columns}
              begun={begun}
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
  readonly columns: readonly Column[];
  readonly begun: boolean;
  readonly isFeatured?: boolean;
}

function Row({ season, row, next, brief, columns, begun, isFeatured }: RowProps): ReactNode {
  const { team, lead } = row;
  const zone = begun ? zoneOf(row) : undefined;
  const form = !brief && row.form.length > 0 && <RecentForm season={season} row={row} />;
  return (
    <tr
      className={clsx(
        'border-t',
        zone?.tint ?? (isFeatured && 'bg-accent/8'),
        begun && row.decides && next && 'border-b-2 border-b-edge',
      )}
    >
      <td className="px-0.5 text-center leading-none font-semibold">
        <PlaceMark row={row} zone={zone} />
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
            <RowBadges row={row} />
            {form && <div className="@2xl:hidden">{form}</div>}
            {!brief && lead && lead.step !== 'MATCH_POINTS' && (
              <span className="text-xs wrap-anywhere text-muted">{describeLead(row, next)}</span>
            )}
          </div>
        </div>
      </th>
      {columns.map((column) => {
        const isPoints = column === POINTS;
        return (
          <td key={column.name} className={clsx('text-center', column.style)}>
            {/* A row's figures all lead to one page, so the keyboard stops at only one of them. */}
            <LazyLink
              href={resultsPath(season, team)}
              tabIndex={isPoints ? undefined : -1}
              className={clsx(
                'block min-w-7 rounded-lg px-1 py-2 @md:min-w-9 @md:px-1.5 hover:bg-sunken',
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
