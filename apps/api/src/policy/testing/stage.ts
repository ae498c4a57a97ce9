import { createFriendly, gameAt, startFriendly } from '../../testing/friendly';
import { eventually } from '../../testing/eventually';
import { mutate } from '../../privacy/testing/sweep';
import type { Client } from '../../testing/client';

const FIXTURES = `rounds { fixtures {
  id home { id } away { id } duty { team { id } moderator { id } } lineUps { id } boards { game { id } }
} }`;

async function must(...call: Parameters<typeof mutate>) {
  const answer = await mutate(...call);
  if (answer.code) throw new Error(`${call[1]} was refused: ${answer.code}`);
  return answer;
}

const idOf = async (client: Client) => (await client.query('{ viewer { player { id } } }')).viewer.player.id;

/** A club of its own, with a secretary, and a team of a captain, a player and someone who has no account. */
async function foundTeam(newcomer: () => Client, name: string) {
  const [secretary, captain, player] = await Promise.all(
    ['secretary', 'captain', 'player'].map((role) => newcomer().asMember(`${name} ${role}`)),
  );
  const club = await must(secretary, 'createClub', { name }, '... on Club { id address }');
  const links = '... on Team { id invitations { captainToken playerToken organiserToken } }';
  const { id, invitations } = await must(secretary, 'createTeam', { clubId: club.id, name }, links);
  await must(captain, 'joinTeam', { token: invitations.captainToken });
  await must(player, 'joinTeam', { token: invitations.playerToken });
  const { roster } = await must(
    captain,
    'addPlayers',
    { teamId: id, names: ['Named'] },
    '... on Team { roster { id } }',
  );
  await must(captain, 'setCallCodes', {
    teamId: id,
    callCode: name.replace(' ', ''),
    responseCode: 'Aye',
    wantsToBeFound: true,
  });
  return { id, club, invitations, secretary, captain, player, roster: roster.map(({ id }) => id) };
}

/**
 * A league of three teams in its first fixture, with a different person in each role. Board 1 has been played and
 * disputed. Board 2, between the players who have no account, is at a table.
 */
export async function setStage(newcomer: () => Client, name: string) {
  const [organiser, deputy, teamMate] = await Promise.all(
    ['organiser', 'deputy', 'team-mate'].map((role) => newcomer().asMember(`${name} ${role}`)),
  );
  const [scorer, host] = [await newcomer().asGuest(), await newcomer().asGuest()];
  const teams = await Promise.all(['A', 'B', 'C'].map((letter) => foundTeam(newcomer, `${name} ${letter}`)));
  const settings = { boardGroups: [{ boards: 2, wxyzaerds: { hands: 1 } }] };
  const league = await must(
    organiser,
    'createLeague',
    { name, settings },
    '... on League { id address currentSeason { id } }',
  );
  const [leagueId, seasonId] = [league.id, league.currentSeason.id];
  for (const { id: teamId, invitations } of teams)
    await must(organiser, 'enterTeam', { seasonId, teamId, invitationToken: invitations.organiserToken });
  await must(organiser, 'nameDeputy', { leagueId, playerId: await idOf(deputy) });
  await must(organiser, 'startSeason', { seasonId });

  const fixturesOnce = (isReady: (first) => unknown) =>
    eventually(async () => {
      const { season } = await organiser.query(`{ season(id: "${seasonId}") { ${FIXTURES} } }`);
      const fixtures = season.rounds.flatMap(({ fixtures }) => fixtures);
      expect(isReady(fixtures[0])).toBeTruthy();
      return fixtures;
    });
  const [fixture, ...later] = await fixturesOnce(
    ({ lineUps, duty }) => lineUps.length === 2 && duty.moderator,
  );
  const [home, away, resting] = [fixture.home, fixture.away, fixture.duty.team].map((side) =>
    teams.find(({ id }) => id === side.id),
  );
  await must(teamMate, 'joinTeam', { token: home.invitations.playerToken });
  for (const [side, { captain, roster }] of [home, away].entries())
    await must(captain, 'handInLineUp', {
      lineUpId: fixture.lineUps[side].id,
      boards: [[roster[1]], [roster[2]]],
    });
  const [{ boards }] = await fixturesOnce(
    ({ boards }) => boards.length === 2 && boards.every(({ game }) => game),
  );
  const [game, tableGame] = boards.map(({ game }) => game.id);

  for (const { player } of [home, away]) await gameAt(game, []).join(player);
  await must(home.player, 'resign', { game });
  await createFriendly(home.player, { rematchOf: game });
  const dispute = await must(
    home.player,
    'raiseDispute',
    { subject: { gameId: game }, reason: 'A slip.' },
    '... on Dispute { id }',
  );
  await must(organiser, 'sendToTable', { game: tableGame });
  const { tableCode } = (await organiser.query(`{ game(id: "${tableGame}") { tableCode } }`)).game;
  await must(scorer, 'takeScoring', { game: tableGame, code: tableCode });

  const call = await must(home.player, 'makeCall', { teamId: home.id }, '... on Call { id }');
  const callFriendly = await must(
    home.player,
    'proposeFriendly',
    { callId: call.id, answerId: away.id },
    '... on FriendlyFixture { id }',
  );
  const { claimCode } = await must(
    home.captain,
    'offerName',
    { playerId: home.roster[2] },
    '... on Player { claimCode }',
  );
  await must(organiser, 'proposeWord', { dictionaryId: leagueId, word: 'ZORPLE' });
  const guessers = { captain: home.captain, player: home.player, teamMate };
  const wordplay = await startFriendly(Object.values(guessers), { wordplay: {} });
  const [puzzleSetter] = await wordplay.order();

  return {
    people: {
      organiser,
      deputy,
      secretary: home.secretary,
      captain: home.captain,
      player: home.player,
      teamMate,
      opposingCaptain: away.captain,
      opponent: away.player,
      moderator: fixture.duty.moderator.id === resting.roster[0] ? resting.captain : resting.player,
      scorer,
      host,
    },
    /** By the names of the arguments that take them, where there is one. */
    things: {
      leagueId,
      leagueAddress: league.address,
      seasonId,
      season: seasonId,
      fixtureId: fixture.id,
      docketId: fixture.id,
      otherFixtureId: later.find(({ duty }) => duty.team.id === away.id).id,
      lineUpId: fixture.lineUps[0].id,
      game,
      tableGame,
      friendly: (await createFriendly(host, { people: 2 })).game.id,
      wordplay: wordplay.id,
      puzzleSetter: Object.keys(guessers).find((role) => guessers[role] === puzzleSetter),
      disputeId: dispute.id,
      clubId: home.club.id,
      clubAddress: home.club.address,
      teamId: home.id,
      otherTeamId: away.id,
      dictionaryId: leagueId,
      playerId: home.roster[1],
      namedPlayer: home.roster[2],
      invitation: home.invitations.playerToken,
      claimCode,
      callId: call.id,
      answerId: away.id,
      friendlyId: callFriendly.id,
    },
  };
}

export type Things = Awaited<ReturnType<typeof setStage>>['things'];
