import type { ReactNode } from 'react';
import type { TeamSheetFragment } from '../graphql/generated/graphql';
import { CopyLink } from '../ui/copy-link';

export function InvitationLinks({ team: { invitations } }: { readonly team: TeamSheetFragment }): ReactNode {
  if (!invitations) return null;
  return (
    <div className="grid gap-3">
      {invitations.captainToken && (
        <CopyLink label="Link for the captain" path={`/join/${invitations.captainToken}`} />
      )}
      <CopyLink label="Link for players" path={`/join/${invitations.playerToken}`} />
    </div>
  );
}
