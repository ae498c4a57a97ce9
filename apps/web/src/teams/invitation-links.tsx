import type { ReactNode } from 'react';
import type { TeamSheetFragment } from '../graphql/generated/graphql';
import { CopyLink } from '../ui/copy-link';
import { LocalTime } from '../ui/local-time';
import { MakeInvitations } from './team-actions';

interface Props {
  readonly team: TeamSheetFragment;
  /** Adds the link by which another organiser enters the team. */
  readonly withEntry?: boolean;
}

export function InvitationLinks({ team, withEntry }: Props): ReactNode {
  const { invitations, viewerCanManage } = team;
  if (!invitations) return viewerCanManage && <MakeInvitations team={team} />;
  return (
    <div className="grid gap-3">
      {invitations.captainToken && (
        <CopyLink label="Link for the captain" path={`/join/${invitations.captainToken}`} />
      )}
      <CopyLink label="Link for players" path={`/join/${invitations.playerToken}`} />
      {withEntry && <CopyLink label="Link for an organiser" path={`/join/${invitations.organiserToken}`} />}
      <p className="text-sm text-muted">
        {withEntry && 'An organiser’s link lets them enter the team in their league. '}
        Good until <LocalTime at={invitations.expiresAt} show="date" />.
      </p>
    </div>
  );
}
