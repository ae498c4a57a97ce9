import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { Accounts } from '../accounts/accounts';
import { rule } from '../disputes/testing/operations';
import { follow, setUpLeague, signUp } from '../leagues/testing/league-script';
import { blank } from '../privacy/blank';
import { hasRule } from '../privacy/guard-schema';
import { placePaths } from '../privacy/named-places';
import { FACE, FACED_TYPES } from '../privacy/root-rules';
import { barely, everythingFrom, mutate, fieldsOf } from '../privacy/testing/sweep';
import { eventually } from '../testing/eventually';
import { createFriendly, gameAt, gameMutation } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';

const ONE_BOARD = { boardGroups: [{ boards: 1, wxyzaerds: { hands: 1 } }] };

let server, cast, organiser, outsider, administrator;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 A2 B1 outsider administrator');
  ({ organiser, outsider, administrator } = cast);
  await administrator.query(
    'mutation ($token: String!) { claimAdministrator(token: $token) { __typename } }',
    {
      token: await server.running.get(Accounts).setupToken(),
    },
  );
});
afterAll(() => server.close());

const teamsOf = async (league) => (await league.read(organiser, 'teams { id club { id address } }')).teams;
const readTeam = async (client, id, fields) =>
  (await client.query(`{ team(id: "${id}") { ${fields} } }`)).team;
const played = async (client, id) =>
  (await client.query(`{ player(id: "${id}") { career { results { played } } } }`)).player.career.results
    .played;

const noticesOf = async (client, kind) =>
  (await client.query('{ viewer { notices { nodes { kind title } } } }')).viewer.notices.nodes
    .filter((notice) => notice.kind === kind)
    .map(({ title }) => title);
const told = (client, kind, ...titles) =>
  eventually(async () => expect(await noticesOf(client, kind)).toEqual(titles));

describe('privacy', () => {
  let league, team, known, secrets, address;
  const setLeague = (visibility, by = organiser) =>
    mutate(by, 'setLeagueVisibility', { leagueId: league.id, visibility, withClubs: true });

  beforeAll(async () => {
    league = await setUpLeague(cast, 'AB', ONE_BOARD);
    await mutate(organiser, 'renameLeague', { leagueId: league.id, name: 'The Inner Circle' });
    await league.start();
    const fixture = await league.seat(1);
    await league.lose(fixture.boards[0], 'B1');
    await league.fixture(1, { status: 'FINISHED' });
    const game = fixture.boards[0].game.id;
    const subject = { gameId: game };
    const dispute = await mutate(
      cast.B1,
      'raiseDispute',
      { subject, reason: 'Slip.' },
      '... on Dispute { id }',
    );
    [team] = await teamsOf(league);
    ({ address } = (await league.read(organiser, 'league { address }')).league);
    const friendly = (await createFriendly(cast.A1, { club: team.club.id })).game.id;
    const { id: leagueId, seasonId } = league;
    const worded = (await createFriendly(cast.A1, { dictionary: leagueId })).game.id;
    known = { leagueId, seasonId, season: seasonId, fixtureId: fixture.id, docketId: fixture.id, friendly };
    Object.assign(known, { worded, game, gameId: game, boardId: game, disputeId: dispute.id });
    Object.assign(known, { lineUpId: fixture.lineUps[0].id, teamId: team.id, clubId: team.club.id });
    secrets = new RegExp([leagueId, seasonId, address, 'Inner Circle', friendly].join('|'));
  });

  const found = async (client) => {
    const { seasonId, fixtureId, game, friendly, disputeId } = known;
    const data = await client.query(`{
      league(address: "${address}") { id } season(id: "${seasonId}") { id } fixture(id: "${fixtureId}") { id }
      game(id: "${game}") { id } friendly: game(id: "${friendly}") { id } dispute(id: "${disputeId}") { id }
      worded: game(id: "${known.worded}") { id }
      club(address: "${team.club.address}") { id } team(id: "${team.id}") { id }
      subject(named: { gameId: "${game}" }) { __typename } seasonBundle(season: "${seasonId}") { fileName }
      a: standings(of: { league: "${league.id}" }) { __typename } b: standings(of: { season: "${seasonId}" }) { __typename }
      c: standings(of: { club: "${team.club.id}" }) { __typename } d: standings(of: { team: "${team.id}" }) { __typename } }`);
    return [...new Set(Object.values(data).map(Boolean))];
  };
  const browse = (client) =>
    everythingFrom(client, ['standings', `player(id: "${league.ids.A1}")`, 'leagues', 'clubs', 'teams']);

  it('has a rule for every query and subscription', () => {
    const fields = [...fieldsOf('Query'), ...fieldsOf('Subscription')];
    expect(fields.filter((field) => !hasRule(field)).map(({ name }) => name)).toEqual([]);
  });

  it('has something empty to give an outsider for each field of a club or a team', () => {
    for (const field of Object.keys(FACED_TYPES)
      .flatMap(fieldsOf)
      .filter(({ name }) => !FACE.test(name)))
      expect(() => blank(field.type)).not.toThrow();
  });

  it('gives e-mail addresses to a season’s captains and organiser alone', async () => {
    const contacts = async (client) =>
      (await league.read(client, 'contacts { player { name } email }')).contacts;
    const email = expect.stringContaining('@example.org');
    const all = ['organiser', 'A1', 'B1'].map((name) => ({ player: { name }, email }));
    expect(await Promise.all([organiser, cast.B1].map(contacts))).toEqual([all, all]);
    expect(await Promise.all([cast.A2, outsider, administrator].map(contacts))).toEqual([null, null, null]);
    const everything = await browse(server.client());
    expect(everything).toMatch(secrets);
    expect(everything).not.toContain('@example.org');
  });

  it('does not open a club that is more private than its league', async () => {
    const setClub = (visibility) =>
      mutate(organiser, 'setClubVisibility', { clubId: team.club.id, visibility });
    await setClub('MEMBERS');
    await setLeague('UNLISTED');
    expect((await league.read(organiser, 'teams { visibility }')).teams).toEqual([
      { visibility: 'MEMBERS' },
      { visibility: 'UNLISTED' },
    ]);
    await setClub('UNLISTED');
    await setLeague('PUBLIC');
    expect(await readTeam(outsider, team.id, 'visibility')).toEqual({ visibility: 'PUBLIC' });
  });

  it('gives a friendly one home', async () => {
    expect(await createFriendly(cast.A1, { club: team.club.id, dictionary: league.id })).toMatchObject({
      code: 'other-dictionary',
    });
  });

  it('keeps what is unlisted out of every list, but opens it at its address', async () => {
    expect(await setLeague('UNLISTED', cast.A1)).toEqual({ code: 'forbidden' });
    expect(await setLeague('UNLISTED')).toEqual({});
    expect(await found(outsider)).toEqual([true]);
    const everything = await browse(outsider);
    expect(everything).not.toMatch(secrets);
    expect(everything).not.toContain(team.id);
    const { standings } = await outsider.query(
      `{ standings(of: { league: "${league.id}" }) { teams { rank } } }`,
    );
    expect(standings.teams).toHaveLength(2);
  });

  it('shuts outsiders out of what is for members only, even while they are following it', async () => {
    const following = follow(outsider, league.seasonId, 0);
    await following.next();
    await setLeague('MEMBERS');
    for await (const { errors } of following) expect(errors).toBeUndefined();

    expect(await Promise.all([outsider, server.client()].map(found))).toEqual([[false], [false]]);
    expect(await Promise.all([cast.A2, organiser, administrator].map(found))).toEqual([
      [true],
      [true],
      [true],
    ]);
    expect([await played(outsider, league.ids.A1), await played(cast.B1, league.ids.A1)]).toEqual([0, 1]);
    expect(await gameAt(known.friendly, []).join(outsider)).toMatchObject({ code: 'members-only' });
  });

  it('answers no root field that names a members-only place', async () => {
    const naming = (root) =>
      fieldsOf(root).filter((field) =>
        placePaths(field).some(({ path }) =>
          field.args.some((a) => `${a.name}` === `${path}` && `${a.type}` === 'ID!'),
        ),
      );
    expect(naming('Query').length).toBeGreaterThan(9);
    for (const field of naming('Query')) {
      const { data, errors } = await outsider.request(`{ ${barely(field, known)} }`);
      const reply = JSON.stringify(errors ?? data[field.name]);
      expect(`${field.name} ${reply}`).toMatch(/ (null|\[\]|false)$|members.only/);
    }
    for (const field of naming('Subscription')) {
      const { value } = await outsider
        .iterate(`subscription { ${barely(field, { ...known, dictionaryId: known.leagueId })} }`)
        .next();
      expect(value.errors[0].message).toContain('members only');
    }
  });

  it('shows only the name of a members-only team that plays in a public league', async () => {
    const open = await mutate(
      outsider,
      'createLeague',
      { name: 'Open' },
      '... on League { currentSeason { id } }',
    );
    const { teams } = await league.read(cast.organiser, 'teams { id invitations { organiserToken } }');
    const invitationToken = teams.find(({ id }) => id === team.id).invitations.organiserToken;
    const entry = { seasonId: open.currentSeason.id, teamId: team.id, invitationToken };
    expect(await mutate(outsider, 'enterTeam', entry)).toEqual({});
    const everything = await everythingFrom(server.client(), [`season(id: "${entry.seasonId}") > teams`]);
    expect(everything).toContain(team.id);
    expect(everything).not.toMatch(secrets);
    expect(everything).not.toContain(league.ids.A2);
    expect((await readTeam(outsider, team.id, 'roster { name }')).roster).toHaveLength(2);
  });

  it('leaves someone who has left their own games, and nothing else', async () => {
    expect(await mutate(cast.B1, 'leaveTeam', { teamId: (await teamsOf(league))[1].id })).toEqual({});
    const { viewer } = await cast.B1.query(
      '{ viewer { games { nodes { id board { id } } } disputes { id } } }',
    );
    expect(viewer).toEqual({ games: { nodes: [{ id: known.game, board: null }] }, disputes: [] });

    await rule(organiser, { disputeId: known.disputeId, remedy: { kind: 'UPHOLD' } });
    await told(cast.A1, 'RULING', expect.stringContaining('A ruling has been made'));
    expect(await noticesOf(cast.B1, 'RULING')).toEqual([]);
  });
});

describe('players with no account', () => {
  const NAMED = '... on Team { roster { id } }';
  const offer = async (playerId, by = organiser) =>
    mutate(by, 'offerName', { playerId }, '... on Player { claimCode }');

  it('get through a season, in the middle of which one is claimed with its history', async () => {
    const league = await setUpLeague({ organiser }, 'XYZ', ONE_BOARD);
    const teams = await teamsOf(league);
    const add = (teamId, names, by = organiser) => mutate(by, 'addPlayers', { teamId, names }, NAMED);
    expect(await add(teams[0].id, ['Xan'], outsider)).toEqual({ code: 'forbidden' });
    expect(await add(teams[0].id, ['Xan', ' xan'])).toEqual({ code: 'name-repeated' });
    const names = {};
    for (const [index, name] of [...'XYZ'].entries())
      names[name] = (await add(teams[index].id, [`Player ${name}`])).roster[0].id;
    await league.start();

    const awaiting = { status: 'AWAITING_LINE_UPS', duty: { moderator: { name: 'organiser' } } };
    const handIn = async (place) => {
      const fixture = await league.fixture(place, awaiting);
      for (const { id, team } of fixture.lineUps)
        expect(
          await mutate(organiser, 'handInLineUp', { lineUpId: id, boards: [[names[team.name]]] }),
        ).toEqual({});
      return league.fixture(place, { boards: [{ game: { status: 'WAITING' } }] });
    };
    const enter = async ({ id }) => {
      const mishap = { results: [{ board: 1, home: 40, away: 30 }] };
      expect(
        await mutate(organiser, 'recordFixtureMishap', { fixtureId: id, mishap, reason: 'On paper.' }),
      ).toEqual({});
    };
    const first = await handIn(1);
    await enter(first);
    const second = await handIn(2);
    const sides = ({ home, away }) => [home.name, away.name];
    const twice = sides(second).find((name) => sides(first).includes(name));
    const [name, rival] = [names[twice], names[sides(second).find((side) => side !== twice)]];

    const heir = cast.A1;
    const claim = (code, by = heir) => mutate(by, 'claimName', { code });
    expect(await offer(name, heir)).toEqual({ code: 'forbidden' });
    const replaced = (await offer(name)).claimCode;
    const { claimCode } = await offer(name);
    expect((await heir.query(`{ player(id: "${name}") { claimCode } }`)).player).toEqual({ claimCode: null });
    expect(await claim(replaced)).toEqual({ code: 'bad-claim-code' });
    expect(await claim(claimCode.toLowerCase().replaceAll('-', ' '))).toEqual({});
    expect(await claim(claimCode, outsider)).toEqual({ code: 'name-claimed' });
    expect(await claim((await offer(rival)).claimCode)).toEqual({ code: 'claim-both-seated' });

    const { player } = await heir.query(`{ player(id: "${name}") { id name } }`);
    expect(player.name).toBe('A1');
    expect(await readTeam(heir, teams['XYZ'.indexOf(twice)].id, 'roster { id }')).toEqual({
      roster: [{ id: player.id }],
    });
    // One game under the name, and one of the account's own in a league that outsiders do not see.
    expect([await played(heir, player.id), await played(outsider, player.id)]).toEqual([2, 1]);

    const game = second.boards[0].game.id;
    expect(await gameAt(game, []).join(heir)).toHaveProperty('version');
    expect(await organiser.send(gameMutation('startGame'), { game })).toHaveProperty('version');
    expect(await heir.send(gameMutation('resign'), { game })).toHaveProperty('version');
    const { text } = (await heir.query(`{ gameRecord(game: "${game}") { ... on SignedFile { text } } }`))
      .gameRecord;
    expect(JSON.parse(text).formerIds).toEqual({ [player.id]: [name] });

    const last = await league.fixture(3, { ...awaiting, duty: { moderator: { name: 'A1' } } });
    expect(await mutate(organiser, 'closeLineUps', { fixtureId: last.id })).toEqual({});
    await enter(await league.fixture(3, { boards: [{ number: 1 }] }));
    await league.fixture(3, { status: 'FINISHED' });
  });
});

describe('CallCodes', () => {
  let A, B;
  const CODES = 'callCode responseCode';
  const CALL = '... on Call { id callCode answers { id word } }';
  const set = (by, teamId, callCode, responseCode, more = {}) =>
    mutate(by, 'setCallCodes', { teamId, callCode, responseCode, ...more });

  beforeAll(async () => {
    [A, B] = (await teamsOf(await setUpLeague(cast, 'AB'))).map(({ id }) => id);
  });

  it('are set by the captain, and a CallCode is one team’s at a time', async () => {
    for (const other of [cast.A2, organiser, administrator])
      expect(await set(other, A, 'Zumble', 'Quorp')).toEqual({ code: 'forbidden' });
    expect(await set(cast.A1, A, 'Zumble', 'zúmble')).toEqual({ code: 'same-codes' });
    expect(await set(cast.A1, A, 'Two words', 'Quorp')).toEqual({ code: 'bad-code' });
    expect(await set(cast.A1, A, 'Zumble', 'Quorp')).toEqual({});
    expect(await set(cast.B1, B, 'ZUMBLE', 'Frizzick')).toEqual({ code: 'callcode-taken' });
    expect(await set(cast.A1, A, 'Wabblenock', 'Quorp', { audience: 'CLUB' })).toEqual({});
    expect(await set(cast.B1, B, 'Zumble', 'Frizzick', { wantsToBeFound: true })).toEqual({});
    expect(
      await Promise.all([cast.A2, organiser, administrator].map((by) => readTeam(by, A, CODES))),
    ).toEqual([
      { callCode: 'WABBLENOCK', responseCode: 'QUORP' },
      { callCode: 'WABBLENOCK', responseCode: null },
      { callCode: null, responseCode: null },
    ]);
  });

  it('lead from a call to a friendly fixture that both teams play', async () => {
    const call = await mutate(cast.A1, 'makeCall', { teamId: A }, CALL);
    expect(call).toMatchObject({ callCode: 'WABBLENOCK', answers: [{ id: B, word: 'ZUMBLE' }] });
    await told(cast.A2, 'CALL', 'A1 is calling your CallCode');
    expect([await noticesOf(cast.A1, 'CALL'), await noticesOf(cast.B1, 'CALL')]).toEqual([[], []]);
    expect(await mutate(cast.A1, 'makeCall', {})).toEqual({ code: 'called-just-now' });
    expect(await mutate(cast.B1, 'answerCall', { callId: call.id })).toEqual({ code: 'forbidden' });
    const answered = await mutate(cast.A2, 'answerCall', { callId: call.id }, CALL);
    expect(answered.answers.map(({ word }) => word)).toEqual(['QUORP', 'ZUMBLE']);
    expect((await cast.B1.query(`{ viewer { callsHeard { ${CALL} } } }`)).viewer.callsHeard).toEqual([
      { id: call.id, callCode: null, answers: [{ id: B, word: 'ZUMBLE' }] },
    ]);

    const FRIENDLY = '... on FriendlyFixture { id isOver sides { name boardPoints } boards { game { id } } }';
    const propose = (by) =>
      mutate(by, 'proposeFriendly', { callId: call.id, answerId: B, boards: 2 }, FRIENDLY);
    expect(await propose(outsider)).toEqual({ code: 'not-your-call' });
    const clubId = (await cast.A1.query(`{ team(id: "${A}") { club { id } } }`)).team.club.id;
    await mutate(cast.organiser, 'setClubVisibility', { clubId, visibility: 'MEMBERS' });
    const { id: friendlyId } = await propose(cast.A1);
    await told(cast.B1, 'FRIENDLY', 'A friendly between A and B is proposed');
    expect(await noticesOf(cast.A2, 'FRIENDLY')).toEqual([]);
    expect(await propose(cast.A2)).toEqual({ code: 'already-proposed' });
    expect(await mutate(cast.A2, 'agreeFriendly', { friendlyId })).toEqual({ code: 'not-asked' });
    expect(await mutate(cast.B1, 'agreeFriendly', { friendlyId })).toEqual({});
    await told(cast.A2, 'FRIENDLY', 'A friendly between A and B is on');
    const sit = (by, board, side) => mutate(by, 'takeFriendlySeat', { friendlyId, board, side }, FRIENDLY);
    expect(await sit(cast.A1, 1, 1)).toEqual({ code: 'other-side' });
    for (const [index, player] of [cast.A1, cast.A2].entries()) {
      await sit(player, index + 1, 0);
      const game = gameAt((await sit(cast.B1, index + 1, 1)).boards[index].game.id, [player]);
      await Promise.all([player, cast.B1].map(game.join));
      await game.send(cast.B1, 'resign');
      expect(await game.read(outsider)).toBeNull();
    }
    await mutate(cast.organiser, 'setClubVisibility', { clubId, visibility: 'PUBLIC' });
    const read = async (by) =>
      (await by.query(`{ friendlyFixture(id: "${friendlyId}") { ${FRIENDLY} } }`)).friendlyFixture;
    await server.running.get(Projections).rebuild();
    expect(await read(cast.B1)).toMatchObject({
      isOver: true,
      sides: [{ boardPoints: 2 }, { boardPoints: 0 }],
    });
    expect(await read(outsider)).toBeNull();
  });

  it('keep the response code from former members, officials and the ledger', async () => {
    const ALL = `{ team(id: "${A}") { ${CODES} } viewer { call { ${CALL} } callsHeard { ${CALL} } notices { nodes { title detail } } } }`;
    await mutate(cast.A2, 'makeCall', { teamId: A });
    await mutate(cast.A1, 'answerCall', { callId: (await cast.A2.query(ALL)).viewer.call.id });
    expect(JSON.stringify(await cast.A2.query(ALL)).match(/QUORP/g)).toHaveLength(3);
    await mutate(cast.A2, 'leaveTeam', { teamId: A });
    for (const other of [cast.A2, cast.B1, organiser, administrator])
      expect(JSON.stringify(await other.query(ALL))).not.toContain('QUORP');
    expect(await readTeam(cast.A1, A, 'calling { isResponseOut }')).toEqual({
      calling: { isResponseOut: true },
    });
    const { rows } = await server.running.get(Database).pool.query('SELECT e::text FROM "Event" e');
    expect(JSON.stringify(rows)).not.toMatch(/QUORP|WABBLENOCK/i);
  });
});
