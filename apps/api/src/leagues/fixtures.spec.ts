import { Database } from '@spellkeeper/database';
import { gameAt, loadedDice } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { follow, must, send, setUpLeague, signUp, WHOLE_SEASON } from './testing/league-script';

let server, cast, organiser;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 A2 B1 B2 C1 C2 D1');
  ({ organiser } = cast);
});
afterAll(() => server.close());

/** In a league of three, the first fixture is B against C, and A1 moderates it. */
async function firstFixture(settings = {}, teams = 'ABC') {
  const league = await setUpLeague(cast, teams, { boards: 1, ...settings });
  await league.start();
  const fixture = await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  const handIn = (captain, lineUp, ...players) =>
    send(cast[captain], 'handInLineUp', {
      lineUpId: lineUp.id,
      boards: players.map((name) => [league.ids[name]]),
    });
  return { league, fixture, handIn, home: fixture.lineUps[0], away: fixture.lineUps[1] };
}

async function waitingFor(name, { seasonId }) {
  const { viewer } = await cast[name].query(
    '{ viewer { lineUpsDue { id } boardsWaiting { id } moderatorDuties { id openDecisions { number } } } }',
  );
  return Object.fromEntries(
    Object.entries(viewer).map(([list, all]) => [list, all.filter(({ id }) => id.startsWith(seasonId))]),
  );
}

describe('a line-up', () => {
  it('is handed in by the team’s captain alone', async () => {
    const { handIn, home } = await firstFixture();
    for (const name of ['organiser', 'A1', 'B2', 'C1'])
      expect(await handIn(name, home, 'B2')).toMatchObject({ code: 'forbidden' });
    expect(await handIn('B1', home, 'C1')).toMatchObject({ code: 'not-on-roster' });
    expect(await handIn('B1', home, 'B2')).toEqual({});
  });

  it('looks the same to everyone but its captain, whoever is in it, until both are in', async () => {
    const { league, handIn, home, away } = await firstFixture();
    const others = [server.client(), ...['organiser', 'A1', 'A2', 'B2', 'C1'].map((name) => cast[name])];
    async function sights(player) {
      await handIn('B1', home, player);
      const queried = await Promise.all(others.map((client) => league.read(client)));
      const followed = follow(organiser, league.seasonId, 0, WHOLE_SEASON);
      const { season } = (await followed.next()).value.data.seasonChanged;
      await followed.return();
      const rows = await server.running
        .get(Database)
        .prisma.fixture.findMany({ where: { season: league.seasonId }, orderBy: { number: 'asc' } });
      return [...queried, season, ...rows].map(({ position, ...sight }) => sight);
    }
    expect(await sights('B1')).toEqual(await sights('B2'));
    await league.fixture(1, { lineUps: [{ isHandedIn: true, boards: null }, {}] });
    await league.fixture(
      1,
      { lineUps: [{ boards: [[{ name: 'B2' }]], eligiblePlayers: [{ name: 'B1' }, { name: 'B2' }] }, {}] },
      cast.B1,
    );
    const secret = await server.running
      .get(Database)
      .prisma.event.findFirst({ where: { type: 'LineUpHandedIn' } });
    expect(secret.salt).toMatch(/^\w{32}$/);

    await handIn('C1', away, 'C2');
    await league.fixture(
      1,
      { lineUps: [{ boards: [[{ name: 'B2' }]] }, { boards: [[{ name: 'C2' }]] }] },
      server.client(),
    );
  });

  it('stays hidden from someone who takes over the captaincy', async () => {
    const { league, handIn, home } = await firstFixture();
    await handIn('B1', home, 'B2');
    await must(organiser, 'joinTeam', { token: league.tokens.B });
    const teamId = (await league.read()).teams[1].id;
    await must(organiser, 'appointCaptain', { teamId, playerId: league.ids.organiser });
    await league.fixture(1, { lineUps: [{ viewerCanHandIn: true, isHandedIn: true, boards: null }, {}] });
  });

  it('is due until it is handed in, and then its players have a board waiting', async () => {
    const { league, fixture, handIn, home } = await firstFixture();
    expect((await waitingFor('B1', league)).lineUpsDue).toEqual([{ id: home.id }]);
    await handIn('B1', home, 'B2');
    expect((await waitingFor('B1', league)).lineUpsDue).toEqual([]);
    await league.seat(1);
    expect(await waitingFor('C1', league)).toMatchObject({
      lineUpsDue: [],
      boardsWaiting: [{ id: `${fixture.id}-1` }],
    });
    expect((await waitingFor('B1', league)).boardsWaiting).toEqual([]);
  });

  it('cannot field someone who plays for another team in that round, even if both close at once', async () => {
    const { league, fixture, handIn, home } = await firstFixture({}, 'ABCD');
    await must(cast.A2, 'joinTeam', { token: league.tokens.B });
    const other = await league.fixture(2, { status: 'AWAITING_LINE_UPS' });
    expect([await handIn('A1', home, 'A2'), await handIn('B1', other.lineUps[0], 'A2')]).toEqual([{}, {}]);
    await Promise.all([fixture, other].map(({ id }) => must(organiser, 'closeLineUps', { fixtureId: id })));
    const seated = await Promise.all(
      [1, 2].map((place) => league.fixture(place, { boards: [{ status: 'WAITING' }] })),
    );
    expect(seated.map(({ boards }) => boards[0].homePlayers[0].name)).toEqual(
      expect.arrayContaining(['A2', expect.stringMatching(/^[AB]1$/)]),
    );
  });
});

describe('a board', () => {
  it('starts when its players are ready', async () => {
    const { league } = await firstFixture();
    const game = gameAt((await league.seat(1)).boards[0].game.id, [cast.B1, cast.C1]);
    await game.join(cast.B1);
    expect(await game.join(cast.B2)).toMatchObject({ code: 'game-full' });
    expect(await game.read()).toMatchObject({ status: 'WAITING' });
    await game.join(cast.C1);
    await league.fixture(1, { boards: [{ status: 'PLAYING', game: { board: { number: 1 } } }] });
  });

  it('can be forfeited by the Moderator, and by no player', async () => {
    const { league, fixture } = await firstFixture();
    await league.seat(1);
    const forfeit = { fixtureId: fixture.id, mishap: { forfeit: { board: 1, absent: ['AWAY'] } } };
    expect(await send(cast.B1, 'recordFixtureMishap', forfeit)).toMatchObject({ code: 'forbidden' });
    await must(cast.A1, 'recordFixtureMishap', forfeit);
    await league.fixture(1, {
      outcome: { winner: 'HOME' },
      boards: [{ status: 'FORFEITED', forfeitedBy: ['AWAY'], game: { status: 'CANCELLED' } }],
    });
  });
});

describe('an organiser who plays', () => {
  it('leaves their own fixture to its neutral Moderator', async () => {
    const { league, fixture } = await firstFixture();
    await league.fixture(1, { duty: { moderator: { name: 'A1' } } });
    await must(organiser, 'joinTeam', { token: league.tokens.B });
    await league.fixture(1, { viewerCanCloseLineUps: false });
    const forfeit = { fixtureId: fixture.id, mishap: { forfeit: { board: 1, absent: ['AWAY'] } } };
    expect(await send(organiser, 'closeLineUps', forfeit)).toMatchObject({ code: 'forbidden' });
    await must(cast.A1, 'closeLineUps', forfeit);
    await league.fixture(1, { boards: [{ viewerCanForfeit: false }] });
    expect(await send(organiser, 'recordFixtureMishap', forfeit)).toMatchObject({ code: 'forbidden' });
  });

  it('can still end a board in a league of two, but not by forfeiting a side that is ready', async () => {
    const { league, fixture, handIn, home } = await firstFixture({}, 'AB');
    await must(organiser, 'joinTeam', { token: league.tokens.A });
    await handIn('A1', home, 'organiser');
    const game = gameAt((await league.seat(1)).boards[0].game.id, [organiser]);
    await game.join(cast.B1);
    const forfeit = (...absent) =>
      send(organiser, 'recordFixtureMishap', {
        fixtureId: fixture.id,
        mishap: { forfeit: { board: 1, absent } },
      });
    expect((await game.send(organiser, 'startGame')).message).toContain('seated');
    expect(await forfeit('AWAY')).toMatchObject({ code: 'side-ready' });
    expect(await forfeit('HOME', 'AWAY')).toMatchObject({ code: 'side-ready' });
    expect(await forfeit('HOME')).toEqual({});
    await league.fixture(1, { outcome: { winner: 'AWAY' } });
  });
});

describe('the Moderator', () => {
  it('starts a board with absentees, and decides a claim that the opponent rejects', async () => {
    const { league } = await firstFixture({ options: { diceSet: loadedDice('ZOGQXJVKW') } });
    const game = gameAt((await league.seat(1)).boards[0].game.id, [cast.B1, cast.C1]);
    expect(await game.send(cast.A2, 'startGame')).toMatchObject({ code: 'forbidden' });
    expect(await game.send(cast.A1, 'startGame')).toMatchObject({ code: 'nobody-ready' });
    await game.join(cast.B1);
    expect(await game.send(cast.A1, 'startGame')).toHaveProperty('version');

    const [mover, opponent] = await game.order();
    await game.send(mover, 'rollDice');
    await game.send(mover, 'submitHand', { layout: { text: 'ZOG' }, claim: { word: 'ZOG', as: 'WORD' } });
    await game.send(opponent, 'answerClaim', { accept: false });
    expect((await waitingFor('A1', league)).moderatorDuties).toMatchObject([
      { openDecisions: [{ number: 1 }] },
    ]);
    expect(await game.send(organiser, 'answerClaim', { accept: true })).toMatchObject({ code: 'forbidden' });
    await game.send(cast.A1, 'answerClaim', { accept: true });
    expect((await game.read()).view.sheet).toMatchObject([{ points: 6 }]);
  });

  it('is replaced on joining one of the two teams', async () => {
    const { league } = await firstFixture();
    await league.fixture(1, { duty: { moderator: { name: 'A1' } } });
    await must(cast.A1, 'joinTeam', { token: league.tokens.C });
    await league.fixture(1, { duty: { moderator: { name: 'A2' } } });
  });

  it('is the organiser in a league of two, who cannot decide claims once in one of the teams', async () => {
    const { league, fixture } = await firstFixture({}, 'AB');
    expect(fixture.duty).toMatchObject({
      team: null,
      moderator: { name: 'organiser' },
      reason: expect.stringContaining('every team'),
    });
    const game = gameAt((await league.seat(1)).boards[0].game.id, [organiser]);
    expect((await game.read()).viewer.moderates).toBe(true);
    await must(organiser, 'joinTeam', { token: league.tokens.A });
    expect((await game.read()).viewer.moderates).toBe(false);
  });
});
