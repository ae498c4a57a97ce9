import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { seasonPath } from '../../frame/addresses';
import { LazyLink } from '../../frame/lazy-link';
import type { TablePageQuery } from '../../graphql/generated/graphql';
import { TeamLink } from '../../teams/team-link';
import { Card } from '../../ui/card';
import { NotStarted } from '../season-frame';
import { partQuery, type SeasonPart } from '../season-part';
import { stretchOf } from '../stretch';
import { StretchLinks } from '../stretch-links';
import { LeagueTable } from '../table/league-table';
import { TableKey } from '../table/table-key';
import { TableOrder } from '../table/table-order';
import { Bracket } from './bracket';
import { NotBegun } from './obstacle';

export const MOST_ROWS = 100;

type Season = NonNullable<NonNullable<TablePageQuery['league']>['season']>;

interface Props {
  readonly season: Season;
  readonly stage: NonNullable<Season['stage']>;
  readonly part: SeasonPart;
  readonly afterRound: number | null;
  /** The first that is shown, of a long table. */
  readonly row: number;
}

/** How a stage stands: a group's table, or the bracket. */
export function StageCard({ season, stage, part, afterRound, row }: Props): ReactNode {
  if (season.status === 'SETTING_UP') return <TeamsSoFar season={season} />;
  if (!stage.hasBegun) return <NotBegun />;
  if (stage.plan.format === 'KNOCKOUT') {
    return (
      <Card title="The bracket">
        <Bracket season={season} rounds={stage.bracket} />
      </Card>
    );
  }

  const { name, teamCount } = stage.groups[part.group - 1] ?? notFound();
  const title = name ?? 'The table';
  return (
    <Card
      title={afterRound === null ? title : `${title} after round ${afterRound}`}
      action={
        afterRound !== null && (
          <LazyLink href={seasonPath(season) + partQuery(part)} className="link">
            See it as it stands
          </LazyLink>
        )
      }
    >
      <div className="grid grid-cols-1 gap-3">
        <StretchLinks
          stretch={stretchOf(teamCount, MOST_ROWS, row)}
          noun="row"
          title="Rows"
          part={part}
          more={{ after: afterRound }}
          step={MOST_ROWS}
        />
        <div className="-mx-2">
          <LeagueTable season={season} rows={season.table} />
        </div>
        <TableKey rows={season.table} />
        {stage.lots && (
          <TableOrder
            table={{ season, ...part, stage: stage.number, afterRound, skip: row - 1 }}
            rows={season.table}
            steps={stage.plan.tieBreaks ?? []}
            lots={stage.lots}
          />
        )}
      </div>
    </Card>
  );
}

function TeamsSoFar({ season }: Pick<Props, 'season'>): ReactNode {
  const teams = season.division?.teams ?? [];
  const unlisted = (season.division?.teamCount ?? 0) - teams.length;
  return (
    <div className="grid grid-cols-1 gap-5">
      <NotStarted season={season}>There is no table yet.</NotStarted>
      {teams.length > 0 && (
        <Card title={season.settings.individual ? 'Players so far' : 'Teams so far'}>
          <ul className="grid gap-3 sm:grid-cols-2">
            {teams.map((team) => (
              <li key={team.id}>
                <TeamLink team={team} />
              </li>
            ))}
            {unlisted > 0 && <li className="text-muted">And {unlisted} more.</li>}
          </ul>
        </Card>
      )}
    </div>
  );
}
