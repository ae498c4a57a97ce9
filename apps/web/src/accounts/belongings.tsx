import type { ReactNode } from 'react';
import { clubPath, teamPath } from '../frame/addresses';
import { RowLink, Rows } from '../frame/row-link';
import type { BelongingsFragment } from '../graphql/generated/graphql';
import { LeagueRows } from '../leagues/league-rows';
import { Crest } from '../teams/crest';
import { Card } from '../ui/card';

/** The teams that the viewer plays for, and the leagues and clubs that they run. */
export function Belongings({
  viewer,
  withClubs,
}: {
  readonly viewer: BelongingsFragment;
  readonly withClubs?: boolean;
}): ReactNode {
  const { teams, leagues, clubs } = viewer;
  return (
    <>
      <Card title="Your teams">
        {teams.nodes.length === 0 && (
          <p className="text-muted">To join a team, ask its captain for an invitation link.</p>
        )}
        <Rows>
          {teams.nodes.map((team) => (
            <RowLink key={team.id} href={teamPath(team)} emblem={<Crest of={team} />} title={team.name}>
              {team.viewerIsCaptain ? 'Captain' : 'Player'}
              {team.club.name !== team.name && ` · ${team.club.name}`}
            </RowLink>
          ))}
        </Rows>
      </Card>
      {leagues.nodes.length > 0 && (
        <Card title="Leagues that you run">
          <LeagueRows leagues={leagues.nodes} />
        </Card>
      )}
      {withClubs && clubs.nodes.length > 0 && (
        <Card title="Clubs that you run">
          <Rows>
            {clubs.nodes.map((club) => (
              <RowLink key={club.id} href={clubPath(club)} emblem={<Crest of={club} />} title={club.name} />
            ))}
          </Rows>
        </Card>
      )}
    </>
  );
}
