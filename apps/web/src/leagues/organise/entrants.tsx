import type { ReactNode } from 'react';
import type { OrganisedSeasonFragment, TeamSheetFragment } from '../../graphql/generated/graphql';
import { FollowTeam } from '../../teams/follow-team';
import { InvitationLinks } from '../../teams/invitation-links';
import { LocalLinksNote } from '../../teams/local-links-note';
import { TeamLink } from '../../teams/team-link';
import { Badge } from '../../ui/badge';
import { Disclosure } from '../../ui/disclosure';
import { Icon } from '../../ui/icon';
import { count, listOf } from '../../ui/wording';
import { EnterNewTeams } from './add-teams';
import { EnterExistingTeam } from './enter-existing-team';
import { RemoveEntrant } from './season-actions';

interface Props {
  readonly season: OrganisedSeasonFragment;
}

/** A season's teams, each with its invitation links and whoever has joined so far. */
export function Entrants({ season }: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="max-w-prose text-muted">
        {season.teams.length > 0
          ? 'Send each captain their link, and they can invite the rest. Names appear here as people join. To play yourself, open one of the links.'
          : 'A season needs at least two teams. Add them here, and each gets its invitation links.'}
      </p>
      {season.teams.length > 0 && <LocalLinksNote />}
      <div className="grid gap-3 empty:hidden md:grid-cols-2 lg:grid-cols-3">
        {season.teams.map((team) => (
          <Entrant key={team.id} season={season} team={team} />
        ))}
      </div>
      {season.viewerCanEnterTeams && (
        <div className="grid items-start gap-3 md:grid-cols-2">
          <Disclosure title="Add new teams">
            <EnterNewTeams seasonId={season.id} />
          </Disclosure>
          <Disclosure title="Enter a team that already exists">
            <EnterExistingTeam seasonId={season.id} entered={season.teams.map(({ id }) => id)} />
          </Disclosure>
        </div>
      )}
    </div>
  );
}

function Entrant({ season, team }: Props & { readonly team: TeamSheetFragment }): ReactNode {
  const seats = season.settings.playersNeeded;
  const names = team.roster.map(({ id, name }) => (id === team.captain?.id ? `${name} (captain)` : name));
  return (
    <section aria-label={team.name} className="flex min-w-0 flex-col gap-3 rounded-xl border bg-page/50 p-3">
      <FollowTeam id={team.id} version={team.version} />
      <div className="flex flex-wrap items-start justify-between gap-x-2 gap-y-1">
        <TeamLink team={team} className="font-display text-lg" />
        {names.length < seats ? (
          <Badge tone="gold" className="mt-1">
            {names.length} of {count(seats, 'player')}
          </Badge>
        ) : (
          <Badge tone="good" className="mt-1">
            <Icon name="tick" /> {count(names.length, 'player')}
          </Badge>
        )}
      </div>
      <p className="text-sm text-muted">
        {team.club.name !== team.name && `${team.club.name}. `}
        {names.length > 0 ? `Joined: ${listOf(names)}.` : 'Nobody has joined yet.'}
        {names.length > 0 && !team.captain && ' It still needs a captain.'}
        {!team.invitations && ' Its own captain invites its players.'}
      </p>
      <InvitationLinks team={team} />
      {season.viewerCanEnterTeams && <RemoveEntrant seasonId={season.id} teamId={team.id} name={team.name} />}
    </section>
  );
}
