import type { ReactNode } from 'react';
import { dateEffectParts } from '../../calendar/date-effects';
import type { SeasonEffectsFragment } from '../../graphql/generated/graphql';
import { listOf, ordinal } from '../../ui/wording';
import { halves } from '../league-wording';

/** A longer list is folded away after this many lines. */
const MOST_SHOWN = 8;

const TIED_FOR = {
  TITLE: 'for the title',
  PROMOTION: 'for promotion',
  QUALIFICATION: 'to qualify',
  RELEGATION: 'over relegation',
};

type Move = SeasonEffectsFragment['tables'][number]['moves'][number];
type FixtureEffect = SeasonEffectsFragment['fixtures'][number];

/** What a command would do to a season, for any preview. */
export function SeasonEffects({ effects }: { readonly effects: SeasonEffectsFragment }): ReactNode {
  const { notes, tables, fixtures, playOffs, duties } = effects;
  const parts = [
    { title: 'The season', lines: notes },
    { title: 'Fixtures', lines: fixtures.map(describeFixture) },
    ...tables.map(({ title, moves }) => ({ title: title || 'The table', lines: moves.map(describeMove) })),
    {
      title: 'Play-offs',
      lines: playOffs.map(
        ({ isCalled, decides, table, teams }) =>
          `${isCalled ? 'Called' : 'Cancelled'}: ${listOf(teams)}${decides ? `, tied ${TIED_FOR[decides]}` : ''}${table && ` (${table})`}`,
      ),
    },
    ...dateEffectParts(effects),
    {
      title: 'Moderators',
      lines: duties.map(
        ({ round, home, away, before, after }) => `${home} v ${away} (${round}): from ${before} to ${after}`,
      ),
    },
  ];
  return <EffectLists lists={parts} otherwise="No table, fixture, date or duty would change." />;
}

interface ListsProps {
  readonly lists: readonly { readonly title: string; readonly lines: readonly ReactNode[] }[];
  /** Said if they are all empty. */
  readonly otherwise: string;
}

export function EffectLists({ lists, otherwise }: ListsProps): ReactNode {
  const parts = lists.filter(({ lines }) => lines.length > 0);
  if (parts.length === 0) return <p className="text-sm text-muted">{otherwise}</p>;
  return (
    <dl className="grid grid-cols-1 gap-3 text-left text-sm text-ink">
      {parts.map(({ title, lines }) => (
        <div key={title} className="min-w-0">
          <dt className="eyebrow mb-1">{title}</dt>
          <dd>
            <Lines lines={lines.slice(0, MOST_SHOWN)} />
            {lines.length > MOST_SHOWN && (
              <details className="mt-1">
                <summary className="link py-1">{lines.length - MOST_SHOWN} more</summary>
                <Lines lines={lines.slice(MOST_SHOWN)} />
              </details>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Lines({ lines }: { readonly lines: readonly ReactNode[] }): ReactNode {
  return (
    <ul className="grid list-disc grid-cols-1 gap-1 pl-5 wrap-anywhere marker:text-gold">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}

function describeFixture({ change, round, home, away, hasBegun, before, after }: FixtureEffect): string {
  const fixture = `${home} v ${away} (${round})`;
  const score = (points: FixtureEffect['after']): string =>
    points ? `${halves(points.home)}–${halves(points.away)}` : 'no result';
  if (change === 'ADDED') return `New: ${fixture}${after ? `, ${score(after)}` : ''}`;
  if (change === 'RESULT') return `${fixture}: ${before ? `from ${score(before)} to ` : ''}${score(after)}`;
  if (before) return `No longer counts: ${fixture}, which ended ${score(before)}`;
  return `Called off: ${fixture}${hasBegun ? ', which has begun' : ''}`;
}

function describeMove({ team, before, after }: Move): string {
  if (!after) return `${team}: leaves the table`;
  if (!before) return `${team}: joins in ${ordinal(after.rank)} place`;
  const direction = after.rank < before.rank ? 'up' : 'down';
  const place =
    after.rank === before.rank
      ? `stays ${ordinal(after.rank)}`
      : `${direction} from ${ordinal(before.rank)} to ${ordinal(after.rank)}`;
  const figure = (name: string, was: number, now: number): string[] =>
    was === now ? [] : [`${name} from ${halves(was)} to ${halves(now)}`];
  const figures = [
    ...figure('match points', before.matchPoints, after.matchPoints),
    ...figure('board points', before.boardPoints, after.boardPoints),
  ];
  return `${team}: ${[place, ...figures].join(', ')}`;
}
