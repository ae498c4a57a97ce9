import { on, type Occasion, type Projection, type Rows } from '@spellkeeper/ledger';
import { visibilityRows } from '../privacy/visibility';
import { memberRows } from '../standings/standings-rows';
import { clubStream } from './club';
import { membersAfter, teamStream, type TeamEvent } from './team';

function changeTeam(event: TeamEvent, rows: Rows, { id, stored }: Occasion): void {
  rows.update('Team', id, (team) => ({ ...membersAfter(team, event), version: stored.version }));
}

export const clubsProjection: Projection = {
  name: 'clubs',
  tables: ['Club', 'Team', 'MemberMove'],
  reactions: [
    on(clubStream, {
      ClubFounded: ({ addressDigest, secretary, sample }, rows: Rows, { id, stored: { position } }) =>
        rows.put('Club', { id, position, addressDigest, secretary, sample, visibility: 'public' }),
      ClubTakenOver: ({ secretary }, rows: Rows, { id }) => rows.update('Club', id, { secretary }),
    }),
    on(teamStream, {
      TeamFounded: ({ club, founder, sample }, rows: Rows, { id, stored: { position, version } }) =>
        rows.put('Team', { id, position, version, club, founder, sample, captain: null, roster: [] }),
      TeamTakenOver: ({ founder }, rows: Rows, { id, stored: { version } }) =>
        rows.update('Team', id, { founder, version }),
      TeamRenamed: changeTeam,
      PlayerJoined: changeTeam,
      PlayerLeft: changeTeam,
      PlayerRemoved: changeTeam,
      RosterReordered: changeTeam,
      CaptainAppointed: changeTeam,
      InvitationsRenewed: changeTeam,
      InvitationsRevoked: changeTeam,
    }),
    visibilityRows('Club'),
    ...memberRows,
  ],
};
