import { at } from '@spellkeeper/decider';
import type { Landmarks, Thing } from '../landmarks';
import { open } from '../pages';

/** A newcomer founds a club, and joins a team of the Swiss, whose Moderators must then be checked. */
export async function tourClubs({ spectator, swiss }: Landmarks, lap: number): Promise<void> {
  const member = await spectator.signUp(`Founder ${lap}`);
  const { address } = await member.send<{ address: string }>('createClub', { name: `New Club ${lap}` });
  const { id: clubId } = await member.look<Thing>(`{ club(address: "${address}") { id } }`);
  await member.send('renameClub', { clubId, name: `Old Club ${lap}` });
  await member.send('createTeam', { clubId, name: 'Owls' });
  await member.send('addClubCategory', { clubId, category: 'Local' });
  await member.send('addClubPuzzles', { clubId, category: 'Local', text: 'THE OLD MILL' });
  await member.send('removeClubPuzzles', { clubId, category: 'Local', text: 'THE OLD MILL' });
  await member.send('removeClubCategory', { clubId, category: 'Local' });
  await member.send('setClubVisibility', { clubId, visibility: 'MEMBERS' });

  const { organiser } = swiss;
  const { id: teamId, roster } = at(swiss.fixtures, swiss.fixtures.length - 1 - lap).home;
  const team = <Found>(fields: string): Promise<Found> =>
    organiser.look(`{ team(id: "${teamId}") { ${fields} } }`);
  await organiser.send('renameTeam', { teamId, name: `Renamed ${lap}` });
  await organiser.send('revokeInvitations', { teamId });
  await organiser.send('renewInvitations', { teamId });
  const token = (await team<{ invitations: { playerToken: string } }>('invitations { playerToken }'))
    .invitations.playerToken;
  await open(member, '/join/[token]', [token]);
  await member.ask('InvitationPage', { token });
  await member.send('joinTeam', { token });
  await organiser.send('appointCaptain', { teamId, playerId: at(roster, 0).id });
  await member.send('leaveTeam', { teamId });
  await organiser.send('addPlayers', { teamId, names: ['Ann Other', 'Bo Other'] });
  const playerIds = (await team<{ roster: Thing[] }>('roster { id }')).roster.map(({ id }) => id);
  await organiser.send('reorderRoster', { teamId, playerIds });
  await organiser.send('removePlayer', { teamId, playerId: playerIds.pop() });
  const playerId = playerIds.pop();
  await organiser.send('renamePlayer', { playerId, name: 'Ann Again' });
  await organiser.prepare('offerName', { playerId });
  await organiser.send('withdrawNameOffer', { playerId });
  await organiser.send('offerName', { playerId });
  const { claimCode: code } = await organiser.look<{ claimCode: string }>(
    `{ player(id: "${playerId}") { claimCode } }`,
  );
  await open(member, '/claim/[code]', [code]);
  await member.ask('ClaimPage', { code });
  await member.send('claimName', { code });
  await spectator.hear('TeamChanged', { teamId, after: 0 });
}
