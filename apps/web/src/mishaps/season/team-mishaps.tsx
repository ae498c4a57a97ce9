import type { ReactNode } from 'react';
import type { TeamMishapsFragment } from '../../graphql/generated/graphql';
import { Card } from '../../ui/card';
import { NewCaptain, Transfer } from './roster-actions';

interface Props {
  readonly seasonId: string;
  readonly team: TeamMishapsFragment;
}

/** For whoever runs a team, such as a secretary moving a player up to the club's first team. */
export function TeamMishaps({ seasonId, team }: Props): ReactNode {
  if (!team.viewerCanManage) return null;
  const others = team.club.teams.filter(({ id, viewerCanManage }) => viewerCanManage && id !== team.id);
  return (
    <Card title="Changes to the team">
      <div className="flex flex-wrap gap-2">
        <NewCaptain seasonId={seasonId} teams={[team]} />
        {others.length > 0 && <Transfer seasonId={seasonId} teams={[team]} to={others} />}
      </div>
    </Card>
  );
}
