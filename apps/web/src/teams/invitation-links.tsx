import type { ReactNode } from 'react';
import type { TeamSheetFragment } from '../graphql/generated/graphql';
import { CopyLink } from '../ui/copy-link';

interface Props {
  readonly team: TeamSheetFragment;
  /** Adds the link by which another organiser enters the team. */
  readonly withEntry?: boolean;
}

export function InvitationLinks({ team: { invitations }, withEntry }: Props): ReactNode {
  if (!invitations) return null;
  return (
    <div className="grid gap-3">
      {invitations.captainToken && (
        <CopyLink label="Link for the captain" path={`/join/${invitations.captainToken}`} />
      )}
      <CopyLink label="Link for players" path={`/join/${invitations.playerToken}`} />
      {withEntry && <CopyLink label="Link for an organiser" path={`/join/${invitations.organiserToken}`} />}
    </div>
  );
}
