import { eventually } from '../testing/eventually';
import { gameAt, gameMutation } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { must, send, setUpLeague, signUp } from './testing/league-script';

const MIXED = [
  { boards: 1, length: 9 },
  { boards: 1, wordplay: { turnsAsModerator: 1 } },
];
const SETTINGS =
  'settings { boards playersNeeded spreadFrom boardGroups { game length clock { seconds } club { id } } }';

let server, cast, organiser;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 A2 A3 B1 B2 B3 C1');
  ({ organiser } = cast);
});
afterAll(() => server.close());

async function read({ game }, fields: string, client = organiser) {
  return (await client.query(`{ game(id: "${game.id}") { ${fields} } }`)).game;
}

async function view(board, fields: string, client = organiser) {
  return (await read(board, `view { ... on WordplayView { ${fields} } }`, client)).view;
}

/** Plays a Wordplay board to its end. Each puzzle is short, and a guesser offers a letter of it when they can. */
async function playOut(board) {
  const clients = (await read(board, 'seats { player { name } }')).seats.map(
    ({ player }) => cast[player.name],
  );
  const game = gameAt(board.game.id, clients);
  for (const client of clients) await game.join(client);
  const puzzles = 'EAT TEA ATE TOE OAT ION ONE EON TIE AIR EAR ERA ORE OAR'.split(' ');
  for (let puzzle = ''; ;) {
    const { status, turn, step } = await read(board, 'status step turn { seats }');
    if (status === 'FINISHED') return;
    const client = clients[turn.seats[0]];
    if (!client) continue;
    const { may, rack, allowedCategories } = await view(
      board,
      'may { setPuzzle throwDie } rack allowedCategories',
      client,
    );
    const move = async (name, details = {}) =>
      expect(await client.send(gameMutation(name), { game: game.id, step, ...details })).toHaveProperty(
        'version',
      );
    if (may.setPuzzle)
      await move('setPuzzle', { category: allowedCategories[0], text: (puzzle = puzzles.shift()) });
    else if (may.throwDie) await move('throwDie');
    else
      await move('offerLetter', { letter: [...puzzle].find((letter) => rack.includes(letter)) ?? rack[0] });
  }
}

it('takes a mixed fixture from its line-ups to the table', async () => {
  const league = await setUpLeague(cast, 'AB', { boardGroups: MIXED });
  await league.start();
  const { lineUps } = await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  expect(lineUps[0].boardsToFill).toEqual([
    { board: 1, game: 'wxyzaerds', playersASide: 1 },
    { board: 2, game: 'wordplay', playersASide: 2 },
  ]);
  const { A1, A2, A3 } = league.ids;
  await must(cast.A1, 'handInLineUp', { lineUpId: lineUps[0].id, boards: [[A3], [A2, A1]] });
  const [dice, tiles] = (await league.seat(1)).boards;
  expect(tiles).toMatchObject({
    rules: 'wordplay',
    homePlayers: [{ name: 'A2' }, { name: 'A1' }],
    awayPlayers: [{ name: 'B2' }, { name: 'B3' }],
  });

  await playOut(tiles);
  const { seats } = await read(tiles, 'seats { score won player { name } }');
  const best = seats.find(({ won, score }) => won && seats.every((other) => other.score <= score));
  const [winner, loser] = best.player.name.startsWith('A') ? 'AB' : 'BA';
  expect(best.score).toBeGreaterThan(0);
  await league.lose(dice, loser === 'A' ? 'A3' : 'B1');

  await league.fixture(1, { status: 'FINISHED' });
  expect(
    await league.read(
      organiser,
      'table { team { name } matchPoints boardPoints } fixture(number: 1) { outcome { gamePoints { home away } } }',
    ),
  ).toEqual({
    table: [
      { team: { name: winner }, matchPoints: 2, boardPoints: 2 },
      { team: { name: loser }, matchPoints: 0, boardPoints: 0 },
    ],
    fixture: { outcome: { gamePoints: { home: 0, away: 0 } } },
  });
}, 60_000);

it('asks the fixture’s Moderator for each puzzle, where the season says so', async () => {
  const league = await setUpLeague(cast, 'CAB', {
    boardGroups: [{ boards: 1, wordplay: { puzzlesSetBy: 'MODERATOR' } }],
  });
  await league.start();
  const {
    id,
    boards: [board],
  } = await league.seat(1);
  const game = gameAt(board.game.id, [cast.A1]);
  const asked = async () =>
    (
      await cast.C1.query('{ viewer { moderatorDuties { id openDecisions { rules } } } }')
    ).viewer.moderatorDuties.find((fixture) => fixture.id === id).openDecisions;
  await game.join(cast.A1);
  await game.send(cast.C1, 'startGame');
  expect(await asked()).toEqual([{ rules: 'wordplay' }]);

  const puzzle = { category: 'Things', text: 'Lantern' };
  for (const other of [organiser, cast.A1])
    expect(await game.send(other, 'setPuzzle', puzzle)).toHaveProperty('code');
  expect(await game.send(cast.C1, 'setPuzzle', puzzle)).toHaveProperty('version');
  expect(await asked()).toEqual([]);
  expect(await view(board, 'answer', cast.C1)).toEqual({ answer: 'LANTERN' });
  const { answer, round } = await view(board, 'answer round { guessers }');
  expect([answer, round.guessers.length]).toEqual([null, 4]);
});

it('has the house set the puzzles instead, where the only Moderator is an organiser in one of the teams', async () => {
  const league = await setUpLeague(cast, 'AB', {
    boardGroups: [{ boards: 1, wordplay: { puzzlesSetBy: 'MODERATOR' } }],
  });
  const query = 'teams { invitations { playerToken } }';
  await must(organiser, 'joinTeam', {
    token: (await league.read(organiser, query)).teams[0].invitations.playerToken,
  });
  await league.start();
  const { boards } = await league.seat(1);
  expect(await view(boards[0], 'options')).toMatchObject({ options: { puzzlesSetBy: 'house' } });
});

it('settles a level fixture of Wordplay on three hands of Wxyzaerds, at the season’s slow pace', async () => {
  const clock = { per: 'HAND', seconds: 86_400 };
  const four = {
    ...cast,
    A4: await server.client().asMember('A4'),
    B4: await server.client().asMember('B4'),
  };
  const league = await setUpLeague(four, 'AB', {
    drawsAllowed: false,
    boardGroups: [{ wordplay: {}, clock }],
  });
  expect(await league.read(organiser, SETTINGS)).toMatchObject({
    settings: { boards: 2, playersNeeded: 4, spreadFrom: 'wordplay' },
  });
  await league.start();
  const { boards } = await league.seat(1);
  await league.lose(boards[0], 'A1');
  await league.lose(boards[1], 'B4');
  const playOff = (await league.seat(1)).boards[2];
  expect(
    await read(
      playOff,
      'rules clock { per seconds } seats { side } view { ... on WxyzaerdsView { options } }',
    ),
  ).toMatchObject({
    rules: 'wxyzaerds',
    clock,
    seats: [{ side: 0 }, { side: 1 }],
    view: { options: { hands: 3, ties: 'play-off', moderated: true } },
  });
});

it('warns of a roster by the boards’ own sizes, and lets only their pace change after a forfeit', async () => {
  const league = await setUpLeague(cast, 'AC', { boardGroups: MIXED });
  const change = (settings) =>
    send(organiser, 'changeSeasonSettings', { seasonId: league.seasonId, settings });
  expect((await league.read(organiser, 'preview { warnings gameCount }')).preview).toEqual({
    warnings: [expect.stringContaining('C has 1 of the 3 players')],
    gameCount: 2,
  });
  expect(await change({ hands: 3 })).toMatchObject({ message: expect.stringContaining('boardGroups') });
  await change({ stages: [{ format: 'ROUND_ROBIN', double: true }] });
  await league.start();
  const { id } = await league.seat(1);
  expect(await league.read()).toMatchObject({ onlyPaceCanChange: false });
  await must(organiser, 'recordFixtureMishap', {
    fixtureId: id,
    mishap: { forfeit: { board: 1, absent: ['HOME'] } },
  });
  await eventually(async () => expect(await league.read()).toMatchObject({ viewerCanReturnToSetUp: false }));

  expect(await change({ boardGroups: [{}, { playersASide: 3 }] })).toMatchObject({ code: 'play-began' });
  expect(await change({ boardGroups: [{}, { length: 2, clock: { per: 'HAND', seconds: 30 } }] })).toEqual({});
  expect((await league.read(organiser, SETTINGS)).settings.boardGroups).toMatchObject([
    { game: 'wxyzaerds', length: 9, clock: { seconds: 180 } },
    { game: 'wordplay', length: 2, clock: { seconds: 30 } },
  ]);
});

it('adds the categories of a club of the organiser’s, and of no other', async () => {
  const league = await setUpLeague(cast, 'AB');
  const [{ club }] = (await league.read(organiser, 'teams { club { id } }')).teams;
  const settings = { boardGroups: [{ boards: 1, wordplay: {}, club: club.id }] };
  expect(await send(cast.C1, 'createLeague', { name: 'Borrowed', settings })).toMatchObject({
    code: 'not-in-club',
  });

  await organiser.send(
    `mutation ($commandId: ID!) { addClubCategory(commandId: $commandId, clubId: "${club.id}", category: "Spells") { __typename } }`,
  );
  await must(organiser, 'changeSeasonSettings', { seasonId: league.seasonId, settings });
  expect((await league.read(organiser, SETTINGS)).settings.boardGroups).toMatchObject([{ club }]);
  await league.start();
  const { options } = await view((await league.seat(1)).boards[0], 'options');
  expect(options.addedCategories).toEqual(['Spells']);
});
