import type { CSSProperties, ReactNode } from 'react';
import { resultsPath, seasonPath, type SeasonAddress } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { TeamNameFragment } from '../../graphql/generated/graphql';
import { Crest, hueOf } from '../../teams/crest';
import { ChartLine } from '../../ui/line-chart';
import { ordinal } from '../../ui/wording';
import { partQuery, type SeasonPart } from '../season-part';

const ROW_HEIGHT = 44;
const LEAST_COLUMN_WIDTH = 44;

interface Round {
  readonly number: number;
  readonly name: string;
  readonly isPlayOff: boolean;
  readonly table: readonly { readonly rank: number; readonly team: TeamNameFragment }[];
}

interface Props {
  readonly season: SeasonAddress;
  readonly part: SeasonPart;
  /** Those with a table, of which there is at least one. */
  readonly rounds: readonly Round[];
}

/** A line for each team through its place after each round, ending at its name. */
export function PlacesChart({ season, part, rounds }: Props): ReactNode {
  const teams = rounds.at(-1)?.table.map(({ team }) => team) ?? [];
  const columns = {
    '--rounds': rounds.length,
    '--least': `${rounds.length * LEAST_COLUMN_WIDTH}px`,
  } as CSSProperties;
  return (
    // Scrolls from the right, so that a phone opens on the latest round and the names.
    <div className="relative flex flex-row-reverse overflow-x-auto max-sm:-mx-3" style={columns}>
      <div className="grid min-w-min flex-1 grid-cols-[minmax(var(--least),1fr)_9rem] sm:grid-cols-[minmax(var(--least),1fr)_17rem]">
        <div className="grid grid-cols-[repeat(var(--rounds),1fr)] text-center text-xs font-semibold text-muted">
          {rounds.map((round) => (
            <LazyLink
              key={round.number}
              href={seasonPath(season) + partQuery(part, { after: round.number })}

              className="py-2 hover:underline"
            >
              {round.isPlayOff ? 'P-O' : `R${round.number}`}
              <span className="sr-only">: the table after {round.name}</span>
            </LazyLink>
          ))}
        </div>
        <ol
          aria-label="Places by round"
          className="relative col-span-2 grid grid-cols-subgrid [&:has(a:hover,a:focus-visible)>li:not(:has(a:hover,a:focus-visible))>svg]:opacity-15"
          style={{ gridAutoRows: ROW_HEIGHT }}
        >
          {teams.map((team) => (
            <TeamLine key={team.id} season={season} part={part} rounds={rounds} team={team} />
          ))}
        </ol>
      </div>
    </div>
  );
}

function TeamLine({ season, part, rounds, team }: Props & { readonly team: TeamNameFragment }): ReactNode {
  // Teams that share a rank keep a row each, so that no line hides another.
  const points = rounds.map((round, column) => {
    const row = round.table.findIndex((standing) => standing.team.id === team.id);
    return { round, rank: round.table[row]?.rank ?? 0, x: column + 0.5, y: (row + 0.5) * ROW_HEIGHT };
  });
  const curve = points.map(({ x, y }, column) => {
    const previous = points[column - 1];
    return previous ? `C${x - 0.5} ${previous.y} ${x - 0.5} ${y} ${x} ${y}` : `M${x} ${y}`;
  });
  const height = (rounds.at(-1)?.table.length ?? 0) * ROW_HEIGHT;
  const hue = hueOf(team);
  return (
    <li className="col-start-2 flex min-w-0 items-center">
      <svg
        aria-hidden
        className="pointer-events-none absolute top-0 left-0 h-full w-[calc(100%-9rem)] transition-opacity sm:w-[calc(100%-17rem)]"
      >
        <svg viewBox={`0 0 ${rounds.length} ${height}`} preserveAspectRatio="none">
          <ChartLine path={`${curve.join('')}H${rounds.length}`} hue={hue} />
        </svg>
        {points.map(({ round, rank, x, y }) => (
          <svg key={round.number} x={`${(100 * x) / rounds.length}%`} y={y} overflow="visible">
            <LazyLink
              href={seasonPath(season) + partQuery(part, { after: round.number })}
              tabIndex={-1}
              className="pointer-events-auto"
            >
              <rect x="-12" y="-12" width="24" height="24" rx="6" fill={`oklch(0.46 0.12 ${hue})`} />
              <text dy="0.35em" textAnchor="middle" className="fill-white text-xs font-bold">
                {rank}
              </text>
            </LazyLink>
          </svg>
        ))}
      </svg>
      <LazyLink
        href={resultsPath(season, team)}
        title={team.name}
        className="flex min-w-0 items-center gap-2 rounded-lg pl-1 text-xs leading-tight font-semibold hover:underline sm:text-sm"
      >
        <Crest of={team} />
        <span className="line-clamp-2">{team.name}</span>
      </LazyLink>
      <span className="sr-only">
        {points.map(({ round, rank }) => `${ordinal(rank)} after ${round.name}`).join(', ')}
      </span>
    </li>
  );
}
