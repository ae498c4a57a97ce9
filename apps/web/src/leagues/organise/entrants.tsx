import type { ReactNode } from 'react';
import { HandOver } from '../../claims/hand-over';
import type { OrganisedSeasonFragment } from '../../graphql/generated/graphql';
import { FollowTeam } from '../../teams/follow-team';
import { InvitationLinks } from '../../teams/invitation-links';
import { LocalLinksNote } from '../../teams/local-links-note';
import { TeamLink } from '../../teams/team-link';
import { Badge } from '../../ui/badge';
import { CopyLink } from '../../ui/copy-link';
import { Disclosure } from '../../ui/disclosure';
import { Icon } from '../../ui/icon';
import { count, listOf } from '../../ui/wording';
import { stretchOf } from '../stretch';
import { StretchLinks } from '../stretch-links';
import { EnterNewTeams } from './add-teams';
import { awaitsCaptain } from './captain-links';
import { EnterExistingTeam } from './enter-existing-team';
import { InviteCaptains } from './invite-captains';
import { RemoveEntrant } from './season-actions';

/** Each card follows its team live, so a large field is shown this many at a time. */
export const MOST_SHEETS = 48;
/** Any more are folded away by division, so that the next step is not far down a phone. */
const MOST_UNFOLDED = 12;

type Team = OrganisedSeasonFragment['teams'][number];

interface Props {
  readonly season: OrganisedSeasonFragment;
}

const GUIDANCE = {
  teams: {
    some: 'Send each captain their link, and they can invite the rest. Names appear here as people join. To play yourself, open one of the links.',
    none: 'A season needs at least two teams. Add them here, and each gets its invitation links.',
  },
  players: {
    some: 'Send each player their link. Once they have opened it, their games come to them, with no line-up to hand in.',
    none: 'An event needs at least two players. Add them here by name, and each gets a link.',
  },
};

/** A season's teams, each with its invitation links and whoever has joined so far. */
export function Entrants({ season, row }: Props & { readonly row: number }): ReactNode {
  const { individual } = season.settings;
  const entered = season.divisions.flatMap(({ teams }) => teams.map(({ id }) => id));
  const divisions = season.divisions.map(({ number, name }) => ({ number, name }));
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="max-w-prose text-muted">
        {GUIDANCE[individual ? 'players' : 'teams'][entered.length > 0 ? 'some' : 'none']}
      </p>
      {season.teams.length > 0 && <LocalLinksNote />}
      {(entered.length > MOST_SHEETS || season.teams.some(awaitsCaptain)) && (
        <InviteCaptains seasonId={season.id} individual={individual} />
      )}
      <StretchLinks
        stretch={stretchOf(entered.length, MOST_SHEETS, row)}
        noun="row"
        title="Entrants"
        part={{}}
        step={MOST_SHEETS}
      />
      {entered.length > MOST_UNFOLDED ? (
        <Divisions season={season} />
      ) : (
        <Cards season={season} teams={season.teams} />
      )}
      {season.viewerCanEnterTeams && (
        <div className="grid items-start gap-3 md:grid-cols-2">
          <Disclosure title={individual ? 'Add players' : 'Add new teams'}>
            <EnterNewTeams seasonId={season.id} divisions={divisions} individual={individual} />
          </Disclosure>
          <Disclosure title="Enter a team that already exists">
            <EnterExistingTeam seasonId={season.id} entered={entered} divisions={divisions} />
          </Disclosure>
        </div>
      )}
    </div>
  );
}

function Divisions({ season }: Props): ReactNode {
  const { individual, playersNeeded } = season.settings;
  return season.divisions.map((division) => {
    const teams = season.teams.filter((team) => division.teams.some(({ id }) => id === team.id));
    const joined = teams.filter(({ captain }) => captain && !captain.isNameOnly).length;
    const short = teams.filter(({ roster }) => roster.length < playersNeeded).length;
    const summary = individual
      ? [count(teams.length, 'player'), `${joined} joined`]
      : [
          count(teams.length, 'team'),
          `${count(joined, 'captain')} joined`,
          ...(short > 0 ? [`${short} short of players`] : []),
        ];
    const title = season.divisions.length > 1 ? division.name : individual ? 'The players' : 'The teams';
    return (
      teams.length > 0 && (
        <Disclosure key={division.number} title={title} summary={summary.join(' · ')}>
          <Cards season={season} teams={teams} />
        </Disclosure>
      )
    );
  });
}

function Cards({ season, teams }: Props & { readonly teams: readonly Team[] }): ReactNode {
  return (
    <div className="grid gap-3 empty:hidden md:grid-cols-2 lg:grid-cols-3">
      {teams.map((team) => (
        <Entrant key={team.id} season={season} team={team} />
      ))}
    </div>
  );
}

function Entrant({ season, team }: Props & { readonly team: Team }): ReactNode {
  const seats = season.settings.playersNeeded;
  const { individual } = season.settings;
  const division = season.divisions.find(({ teams }) => teams.some(({ id }) => id === team.id));
  const namesOf = (players: typeof team.roster): string =>
    listOf(
      players.map(({ id, name }) => (!individual && id === team.captain?.id ? `${name} (captain)` : name)),
    );
  const size = team.roster.length;
  const joined = team.roster.filter(({ isNameOnly }) => !isNameOnly);
  const listed = team.roster.filter(({ isNameOnly }) => isNameOnly);
  return (
    <section aria-label={team.name} className="flex min-w-0 flex-col gap-3 rounded-xl border bg-page/50 p-3">
      <FollowTeam id={team.id} version={team.version} />
      <div className="flex flex-wrap items-start justify-between gap-x-2 gap-y-1">
        <TeamLink team={team} className="font-display text-lg" />
        {size < seats ? (
          <Badge tone="gold" className="mt-1">
            {size} of {count(seats, 'player')}
          </Badge>
        ) : (
          <Badge tone="good" className="mt-1">
            <Icon name="tick" /> {count(size, 'player')}
          </Badge>
        )}
      </div>
      <p className="text-sm text-muted">
        {season.divisions.length > 1 && `${division?.name}. `}
        {team.club.name !== team.name && `${team.club.name}. `}
        {size === 0 && 'Nobody has joined yet.'}
        {joined.length > 0 && `Joined: ${namesOf(joined)}. `}
        {listed.length > 0 && `No account yet: ${namesOf(listed)}.`}
        {size > 0 && !team.captain && ' It still needs a captain.'}
        {!team.viewerCanManage && ' Its own captain invites its players.'}
      </p>
      {team.captain && (
        <HandOver player={team.captain} label={individual ? 'Invite the player' : 'Invite the captain'} />
      )}
      {individual && (team.invitations || team.captain) ? (
        team.invitations?.captainToken && (
          <CopyLink label="Link for the player" path={`/join/${team.invitations.captainToken}`} />
        )
      ) : (
        <InvitationLinks team={team} />
      )}
      {season.viewerCanEnterTeams && <RemoveEntrant seasonId={season.id} teamId={team.id} name={team.name} />}
    </section>
  );
}
