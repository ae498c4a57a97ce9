import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Doorway } from '../../../accounts/doorway';
import { JoinAsCaptain } from '../../../claims/join-as-captain';
import { teamPath } from '../../../frame/addresses';
import { DeadEnd } from '../../../frame/dead-end';
import { InvitationPageDocument } from '../../../graphql/generated/graphql';
import { currentViewer, query } from '../../../graphql/server';
import { Crest } from '../../../teams/crest';
import { JoinTeam } from '../../../teams/team-actions';
import { ButtonLink } from '../../../ui/button';
import { count } from '../../../ui/wording';

interface Route {
  readonly params: Promise<{ token: string }>;
}

export async function generateMetadata({ params }: Route): Promise<Metadata> {
  const { invitation } = await query(InvitationPageDocument, await params);
  return { title: invitation ? `Join ${invitation.team.name}` : 'Invitation', robots: { index: false } };
}

export default async function JoinPage({ params }: Route): Promise<ReactNode> {
  const { token } = await params;
  const [viewer, { invitation }] = await Promise.all([
    currentViewer(),
    query(InvitationPageDocument, { token }),
  ]);
  if (!invitation) {
    return (
      <DeadEnd
        word="GONE"
        title="This invitation does not work"
        advice="It may have expired, or been withdrawn or cut short in sending. Ask your captain or organiser for a new link."
      >
        <ButtonLink href="/" variant="primary">
          Go to the home page
        </ButtonLink>
      </DeadEnd>
    );
  }

  const { team, makesCaptain, isForOrganiser } = invitation;
  if (isForOrganiser) {
    return (
      <DeadEnd
        word="ENTRY"
        title={`This link enters ${team.name} in a league`}
        advice="Paste it on your season’s Organise page. To play for the team, ask its captain for the link for players."
      >
        <ButtonLink href="/leagues" variant="primary">
          Go to the leagues
        </ButtonLink>
      </DeadEnd>
    );
  }
  const company = team.roster.length > 0 ? `It has ${count(team.roster.length, 'player')} so far.` : '';
  const listed = team.roster.filter(({ isNameOnly }) => isNameOnly);
  const contact = makesCaptain ? 'Its league’s organiser and captains will see your e-mail address.' : '';
  const role = makesCaptain ? 'captain this team, and choose its line-ups' : 'play for this team';
  return (
    <Doorway
      emblem={<Crest of={team} />}
      title={team.name}
      welcome={
        team.viewerIsMember && !makesCaptain
          ? 'You are on its roster already.'
          : `You are invited to ${role}. ${company} ${contact}`
      }
    >
      {team.viewerIsMember && !makesCaptain ? (
        <ButtonLink href={teamPath(team)} variant="primary" size="large">
          Go to the team
        </ButtonLink>
      ) : makesCaptain && listed.length > 0 ? (
        <JoinAsCaptain team={team} listed={listed} viewer={viewer} token={token} />
      ) : (
        <>
          <JoinTeam team={team} viewer={viewer} token={token} />
          {listed.length > 0 && (
            <p className="mt-4 text-sm text-muted">
              If your name is on its roster already, ask your captain to hand it over to you, before or after
              you join. That brings its games, and lists you once.
            </p>
          )}
        </>
      )}
    </Doorway>
  );
}
