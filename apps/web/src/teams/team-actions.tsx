'use client';

import type { ReactNode } from 'react';
import { WithAccount } from '../accounts/with-account';
import { ConfirmedAction } from '../forms/confirmed-action';
import { NameForm } from '../forms/name-form';
import { QuickAction } from '../forms/quick-action';
import { teamPath } from '../frame/addresses';
import { command } from '../graphql/command';
import {
  JoinTeamDocument,
  LeaveTeamDocument,
  RenameTeamDocument,
  RenewInvitationsDocument,
  RevokeInvitationsDocument,
  type TeamNameFragment,
} from '../graphql/generated/graphql';
import type { Viewer } from '../graphql/server';

interface Props {
  readonly team: TeamNameFragment;
}

export function JoinTeam({
  team,
  viewer,
  token,
}: Props & { readonly viewer: Viewer | null; readonly token: string }): ReactNode {
  return (
    <WithAccount
      viewer={viewer}
      purpose="join"
      action="Join the team"
      perform={() => command(JoinTeamDocument, { token })}
      destination={teamPath(team)}
    />
  );
}

export function LeaveTeam({ team }: Props): ReactNode {
  return (
    <ConfirmedAction
      size="small"
      label="Leave the team"
      question={`Leave ${team.name}?`}
      action="Leave"
      danger
      perform={() => command(LeaveTeamDocument, { teamId: team.id })}
    >
      Your past games stay on record. To come back you will need an invitation link.
    </ConfirmedAction>
  );
}

export function RenameTeam({ team }: Props): ReactNode {
  return (
    <NameForm
      label="Team name"
      name={team.name}
      action="Rename"
      save={(name) => command(RenameTeamDocument, { teamId: team.id, name }).then(() => null)}
    />
  );
}

export function RenewInvitations({ team }: Props): ReactNode {
  return (
    <ConfirmedAction
      variant="quiet"
      size="small"
      label="Replace the links"
      question="Replace the invitation links?"
      action="Replace them"
      perform={() => command(RenewInvitationsDocument, { teamId: team.id })}
    >
      The links that you have sent will stop working. Everyone who has joined stays on the roster.
    </ConfirmedAction>
  );
}

export function RevokeInvitations({ team }: Props): ReactNode {
  return (
    <ConfirmedAction
      variant="quiet"
      size="small"
      label="Turn the links off"
      question="Turn the invitation links off?"
      action="Turn them off"
      perform={() => command(RevokeInvitationsDocument, { teamId: team.id })}
    >
      Nobody can join until you make new links. Everyone who has joined stays on the roster.
    </ConfirmedAction>
  );
}

export function MakeInvitations({ team }: Props): ReactNode {
  return (
    <div className="grid justify-items-start gap-2">
      <p className="text-sm text-muted">Its invitation links have expired, or were turned off.</p>
      <QuickAction size="small" perform={() => command(RenewInvitationsDocument, { teamId: team.id })}>
        Make new links
      </QuickAction>
    </div>
  );
}
