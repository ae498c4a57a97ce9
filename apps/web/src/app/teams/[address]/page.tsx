import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { DownloadLinks } from '../../../downloads/download-links';
import { Subscribe } from '../../../downloads/subscribe';
import { filePath, TakeAway } from '../../../downloads/take-away';
import { CodesCard } from '../../../callcodes/codes-card';
import { clubPath, seasonPath, teamPath, type Search } from '../../../frame/addresses';
import { LazyLink } from '../../../frame/lazy-link';
import { cursorIn } from '../../../frame/more-link';
import { RowLink, Rows } from '../../../frame/row-link';
import { TeamPageDocument } from '../../../graphql/generated/graphql';
import { query } from '../../../graphql/server';

import { FollowSeason } from '../../../leagues/follow-season';
import { EraseName } from '../../../leaving/erase-name';
import { VisibilityMark } from '../../../privacy/visibility-mark';
import { StandingsGlance } from '../../../standings/standings-glance';
import { Crest } from '../../../teams/crest';
import { CrestedHeading } from '../../../teams/crested-heading';
import { FollowTeam } from '../../../teams/follow-team';
import { InvitationLinks } from '../../../teams/invitation-links';
import { Roster } from '../../../teams/roster';
import { LeaveTeam, RenameTeam, RenewInvitations, RevokeInvitations } from '../../../teams/team-actions';
import { TeamFixtures } from '../../../teams/team-fixtures';
import { Badge } from '../../../ui/badge';
import { Card } from '../../../ui/card';
import { Page } from '../../../ui/page';

interface Route {
  readonly params: Promise<{ address: string }>;
  readonly searchParams: Search;
}

const loadTeam = cache(
  async (id: string, after: string | null) =>
    (await query(TeamPageDocument, { id, after })).team ?? notFound(),
);

export async function generateMetadata({ params, searchParams }: Route): Promise<Metadata> {
  return { title: (await loadTeam((await params).address, await cursorIn(searchParams))).name };
}

export default async function TeamPage({ params, searchParams }: Route): Promise<ReactNode> {
  const team = await loadTeam((await params).address, await cursorIn(searchParams));
  const { club, fixtures, seasons, viewerIsMember, viewerCanLeave } = team;
  return (
    <Page>
      <FollowTeam id={team.id} version={team.version} />
      {seasons.nodes.map(
        ({ id, status, position }) =>
          status !== 'ENDED' && <FollowSeason key={id} id={id} position={position} />,
      )}
      <CrestedHeading
        name={team.name}
        eyebrow={
          <>
            Team {team.isSample && <Badge tone="gold">Sample</Badge>} <VisibilityMark of={team} />{' '}
            {viewerIsMember && <Badge tone="good">You are in this team</Badge>}
          </>
        }
      >
        Club:{' '}
        <LazyLink href={clubPath(club)} className="link">
          {club.name}
        </LazyLink>
      </CrestedHeading>
      <div className="grid items-start gap-5 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-5">
          <Roster team={team} />
          {team.viewerCanManage && (
            <Card title="Invite people">
              <p className="mb-3 text-sm text-muted">
                Anyone who has a link can join, so send it only to your own people.
              </p>
              <InvitationLinks team={team} withEntry />
              {team.invitations && (
                <div className="mt-3 flex flex-wrap gap-2">
                  <RenewInvitations team={team} />
                  <RevokeInvitations team={team} />
                </div>
              )}
            </Card>
          )}
        </div>
        <div className="grid grid-cols-1 gap-5 lg:row-span-2">
          <TeamFixtures fixtures={fixtures} />
          <TakeAway label="Dates and duties">
            <Subscribe of={{ team: team.id }} />
          </TakeAway>
        </div>
        <div className="grid grid-cols-1 gap-5">
          {seasons.nodes.length > 0 && <StandingsGlance of={{ team: team.id }} path={teamPath(team)} />}
          {seasons.nodes.length > 0 && (
            <Card title="Seasons">
              <Rows>
                {seasons.nodes.map((season) => (
                  <RowLink
                    key={season.id}
                    href={seasonPath(season)}
                    emblem={<Crest of={season.league} />}
                    title={season.league.name}
                  >
                    {season.name} {season.champion?.id === team.id && <Badge tone="gold">Champions</Badge>}
                  </RowLink>
                ))}
              </Rows>
            </Card>
          )}
          <CodesCard team={team} />
          <TakeAway label="Roster">
            <DownloadLinks what="the roster" path={filePath('team-roster', team)} />
          </TakeAway>
          {(team.viewerCanManage || viewerIsMember) && (
            <Card title="Housekeeping">
              <div className="grid gap-4">
                {team.viewerCanManage && <RenameTeam team={team} />}
                {team.viewerCanEraseEntrant && (
                  <div>
                    <EraseName kind="entrant" of={team} />
                  </div>
                )}
                {viewerCanLeave && (
                  <div>
                    <LeaveTeam team={team} />
                  </div>
                )}
                {viewerIsMember && !viewerCanLeave && (
                  <p className="text-sm text-muted">
                    To leave the team, first make someone else its captain.
                  </p>
                )}
              </div>
            </Card>
          )}
        </div>
      </div>
    </Page>
  );
}
