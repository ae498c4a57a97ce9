import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { seasonPath, type SeasonAddress } from '../../frame/addresses';
import type { SeasonPartsFragment } from '../../graphql/generated/graphql';
import { ButtonLink } from '../../ui/button';
import { Empty } from '../../ui/states';
import { partQuery, type SeasonPart } from '../season-part';

/** What to show in place of a view of a table, where the stage has none or has too many teams. Otherwise null. */
export function obstacleTo(
  view: string,
  season: SeasonAddress & SeasonPartsFragment,
  part: SeasonPart,
  mostTeams: number,
): ReactNode {
  const stage = season.stage ?? notFound();
  const link = (label: string): ReactNode => (
    <ButtonLink href={seasonPath(season) + partQuery(part)}>{label}</ButtonLink>
  );
  if (stage.plan.format === 'KNOCKOUT')
    return <Empty title={`A knockout has no ${view}`} action={link('See the bracket')} />;
  const { teamCount } = stage.groups[part.group - 1] ?? notFound();
  if (teamCount === 0 && stage.number > 1) return <NotBegun />;
  if (teamCount <= mostTeams) return null;
  return (
    <Empty title={`Too many for a ${view}`} action={link('See the table')}>
      It is drawn for up to {mostTeams} teams. Each team’s figures in the table lead to its results.
    </Empty>
  );
}

export function NotBegun(): ReactNode {
  return (
    <Empty title="This stage has not begun">
      It will appear here by itself when the stage before it is over.
    </Empty>
  );
}
