import { must, setUpLeague, signUp } from '../leagues/testing/league-script';
import { startTestServer } from '../testing/test-server';
import { ruleOn } from './testing/ruling';

let server, cast;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 B1');
});
afterAll(() => server.close());

/** A season whose one board B has lost by resigning, with no hand played. */
async function resignedBoard(settings = {}) {
  const league = await setUpLeague(cast, 'AB', { boardGroups: [{ boards: 1, length: 1 }], ...settings });
  await league.start();
  const { id, boards, home } = await league.seat(1);
  await league.lose(boards[0], 'B1');
  await league.fixture(1, { outcome: { revision: 1 } });
  const game = boards[0].game.id;
  const rule = (decree) => ruleOn(server, game, decree);
  return { league, id, game, rule, sideB: home.name === 'B' ? 0 : 1 };
}

const read = async (game, fields) => (await cast.A1.query(`{ game(id: "${game}") { ${fields} } }`)).game;

it('tells a finished game’s followers of a ruling, and revises its fixture', async () => {
  const { league, game, rule, sideB } = await resignedBoard();
  const { version } = await read(game, 'version');
  const updates = cast.B1.iterate(
    `subscription { gameUpdates(game: "${game}", after: ${version}) { events { type } game { ruled seats { won } } } }`,
  );
  await rule({ kind: 'overturn-loss', side: sideB });
  for await (const { data } of updates) {
    expect(data.gameUpdates).toEqual({
      events: [{ type: 'RulingMade' }, { type: 'ResultRevised' }],
      game: { ruled: true, seats: [{ won: true }, { won: true }] },
    });
    break;
  }
  await league.fixture(1, { outcome: { winner: null, revision: 2 }, boardPoints: { home: 0.5, away: 0.5 } });
});

it('plays a void board again, and goes back to its first game if that is restored', async () => {
  const { league, game, rule } = await resignedBoard();
  await league.fixture(1, { season: { status: 'ENDED' } });
  const ruling = await rule({ kind: 'void-game' });
  const { boards } = await league.fixture(1, { outcome: null, boards: [{ status: 'WAITING' }] });
  await league.fixture(1, { season: { status: 'RUNNING' } });
  const again = boards[0].game;
  expect(again).toMatchObject({ id: `${game}-g2`, board: { number: 1 } });
  expect(await read(game, 'voided board { otherGames { id } }')).toEqual({
    voided: true,
    board: { otherGames: [{ id: game }] },
  });

  await rule({ kind: 'reverse', ruling });
  await league.fixture(1, { outcome: { revision: 3 }, boards: [{ status: 'FINISHED', game: { id: game } }] });
  expect(await read(again.id, 'status')).toEqual({ status: 'CANCELLED' });

  const second = await rule({ kind: 'void-game' });
  const third = await league.fixture(1, { boards: [{ game: { id: `${game}-g3` } }] });
  await league.lose(third.boards[0], 'A1');
  await league.fixture(1, { outcome: { revision: 5, winner: third.home.name === 'B' ? 'HOME' : 'AWAY' } });

  const players = async () =>
    (
      await cast.A1.query(
        `{ standings(of: { season: "${league.seasonId}" }) { players { player { name } results { played won } } } }`,
      )
    ).standings.players;
  expect((await players())[0]).toEqual({ player: { name: 'B1' }, results: { played: 1, won: 1 } });
  await rule({ kind: 'reverse', ruling: second });
  expect((await players())[0]).toEqual({ player: { name: 'A1' }, results: { played: 1, won: 1 } });
});

it('calls a play-off board that a ruling needs, and drops it when that is reversed', async () => {
  const { league, id, rule, sideB } = await resignedBoard({ drawsAllowed: false });
  const ruling = await rule({ kind: 'overturn-loss', side: sideB });
  await league.fixture(1, { outcome: null, status: 'AWAITING_LINE_UPS' });
  await must(cast.organiser, 'closeLineUps', { fixtureId: id });
  const { boards } = await league.fixture(1, { boards: [{}, { isPlayOff: true }] });

  await rule({ kind: 'reverse', ruling });
  await league.fixture(1, { outcome: { byPlayOffBoard: false }, boards: [{ number: 1 }] });
  expect(await read(boards[1].game.id, 'status board { number }')).toEqual({
    status: 'CANCELLED',
    board: null,
  });
});
