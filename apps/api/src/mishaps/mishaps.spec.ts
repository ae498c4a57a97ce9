import { Projections } from '@spellkeeper/ledger';
import {
  must,
  send,
  setUpLeague,
  signUp,
  WHOLE_SEASON,
  type LeagueScript,
} from '../leagues/testing/league-script';
import { eventually } from '../testing/eventually';
import { gameAt } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';

let server, cast, organiser;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 A2 A3 B1 B2 C1 C2 D1 D2');
  ({ organiser } = cast);
});
afterAll(() => server.close());

const EFFECTS = `... on Refusal { code } ... on SeasonEffects {
  notes tables { moves { team after { matchPoints } } } fixtures { change home away after { home away } } }`;
const MISHAPS = `
  withdrawals { team { name } round isStruck reason }
  penalties { number team { name } matchPoints boardPoints reason isLifted reasonLifted }
  division { undoableRounds { number } }
  rounds { fixtures { isWalkover isConceded isProvisional mishaps { summary reason game { id } } openBoards { number sides { reserves { name } } } } }`;

/** A round robin of four on two boards. Round 1 is A against D and B against C, and round 2 D against C and A against B. */
async function started() {
  const league = await setUpLeague(cast, 'ABCD', { boards: 2 });
  await league.start();
  await league.fixture(2, { status: 'AWAITING_LINE_UPS' });
  const { seasonId } = league;
  const { teams } = await league.read(organiser, 'teams { id name }');
  const fixtureId = (number: number) => `${seasonId}-${number}`;
  return {
    league,
    team: Object.fromEntries(teams.map(({ id, name }) => [name, id])),
    inSeason: (mishap: object, by = organiser, reason?: string) =>
      send(by, 'recordSeasonMishap', { seasonId, mishap, reason }),
    inFixture: (number: number, mishap: object, by = organiser) =>
      send(by, 'recordFixtureMishap', { fixtureId: fixtureId(number), mishap }),
    async preview(mishap: object, by = organiser, fixture?: number) {
      const [kind, id] = fixture ? ['Fixture', fixtureId(fixture)] : ['Season', seasonId];
      const name = kind.toLowerCase();
      const query = `query ($id: ID!, $mishap: ${kind}MishapInput!) { effects: ${name}MishapEffects(${name}Id: $id, mishap: $mishap, reason: "Why not?") { ${EFFECTS} } }`;
      return (await by.query(query, { id, mishap })).effects;
    },
  };
}

function tableBecomes(league: LeagueScript, expected: string) {
  return eventually(async () => {
    const { table } = await league.read(organiser, 'table { team { name } matchPoints }');
    expect(
      table
        .map(({ team, matchPoints }) => `${team.name}${matchPoints}`)
        .sort()
        .join(' '),
    ).toBe(expected);
  });
}

async function startBoard(league: LeagueScript, place: number, players: string[]) {
  const game = gameAt((await league.fixture(place)).boards[0].game.id, [organiser]);
  for (const name of players) await game.join(cast[name]);
  await eventually(async () => expect((await league.fixture(place)).boards[0].status).toBe('PLAYING'));
  return game;
}

const HOME_WINS = {
  results: [
    { board: 1, home: 40, away: 30 },
    { board: 2, absent: ['AWAY'] },
  ],
};

it('puts a season through one mishap after another, and reads the same after a rebuild', async () => {
  const { league, team, inSeason, inFixture, preview } = await started();
  expect(await inFixture(2, HOME_WINS)).toEqual({});
  await tableBecomes(league, 'A0 B2 C0 D0');

  // A game is abandoned, a substitute plays the next, and their team withdraws in the middle of it.
  await league.seat(1);
  const abandoned = await startBoard(league, 1, ['A1', 'D1']);
  expect(await inFixture(1, { abandon: 1 })).toEqual({});
  expect(await abandoned.types()).toEqual(expect.arrayContaining(['RulingMade', 'GameEnded']));
  expect(
    await inFixture(
      1,
      { substitute: { board: 1, side: 'HOME', offId: league.ids.A1, onId: league.ids.A3 } },
      cast.A1,
    ),
  ).toEqual({});
  const stopped = await startBoard(league, 1, ['A3', 'D1']);
  const effects = await preview({ withdraw: team.A });
  expect(effects.tables[0].moves).toContainEqual({ team: 'A', after: null });
  expect(effects.notes).toEqual(['Opens: Round 2.']);
  expect(await stopped.read()).toMatchObject({ status: 'PLAYING' });
  expect(await inSeason({ withdraw: team.A })).toEqual({});
  await league.fixture(1, { counts: false, boards: [{ forfeitedBy: ['HOME'] }, { forfeitedBy: ['HOME'] }] });
  await league.fixture(3, { status: 'AWAITING_LINE_UPS' });
  expect(await stopped.read()).toMatchObject({ status: 'FINISHED' });

  expect(await inSeason({ reinstate: team.A })).toEqual({});
  await league.fixture(1, {
    counts: true,
    outcome: null,
    boards: [{ status: 'WAITING', homePlayers: [{ name: 'A3' }] }, { status: 'WAITING' }],
  });
  await league.fixture(4, { status: 'AWAITING_LINE_UPS', home: { name: 'A' } });
  expect(await inFixture(1, { forfeit: { absent: ['HOME', 'AWAY'] } })).toEqual({});
  expect(await inFixture(3, HOME_WINS)).toEqual({});
  await tableBecomes(league, 'A0 B2 C0 D2');

  // Being struck cancels the boards that were set, and reinstatement starts the fixture afresh.
  const waiting = gameAt((await league.seat(4)).boards[0].game.id, [organiser]);
  expect(await inSeason({ withdraw: team.B })).toEqual({});
  await tableBecomes(league, 'A0 C0 D2');
  await eventually(async () => expect(await waiting.read()).toMatchObject({ status: 'CANCELLED' }));
  expect(await inSeason({ reinstate: team.B })).toEqual({});
  await league.fixture(4, { status: 'AWAITING_LINE_UPS', boards: [] });

  expect(await inSeason({ undoRound: { round: 2 } })).toEqual({});
  expect((await preview({ enterNewTeam: { name: 'Late' } })).tables[0].moves).toContainEqual({
    team: 'Late',
    after: { matchPoints: 0 },
  });
  expect(await inSeason({ enterNewTeam: { name: 'Late' } })).toEqual({});
  expect(
    await inSeason({ penalty: { teamId: team.B, matchPoints: 3 } }, organiser, 'Fielded a <ringer>'),
  ).toEqual({});
  expect(await inSeason({ penalty: { teamId: team.C, matchPoints: 1 } })).toEqual({});
  expect(await inSeason({ liftPenalty: 2 })).toEqual({});
  expect(
    await inSeason({ transfer: { playerId: league.ids.A3, fromTeamId: team.A, toTeamId: team.C } }),
  ).toEqual({});
  expect(await inSeason({ captain: { teamId: team.C, playerId: league.ids.A3 } })).toEqual({});
  await tableBecomes(league, 'A0 B-1 C0 D0 Late0');

  const read = () =>
    Promise.all([
      league.read(organiser, WHOLE_SEASON),
      league.read(organiser, `${MISHAPS} teams { name captain { name } }`),
    ]);
  const [, mishaps] = await read();
  expect(mishaps.teams).toContainEqual({ name: 'C', captain: { name: 'A3' } });
  expect(mishaps.penalties).toMatchObject([
    { reason: 'Fielded a <ringer>', isLifted: false },
    { isLifted: true },
  ]);
  expect(mishaps.rounds[0].fixtures[0].mishaps).toMatchObject([
    { summary: 'The game on board 1 was abandoned.', reason: 'It happened.', game: { id: abandoned.id } },
    { summary: 'A3 replaced A1 for A on board 1.' },
    { summary: 'A and D forfeited boards 1 and 2.' },
  ]);
  await eventually(async () => {
    const before = await read();
    await server.running.get(Projections).rebuild();
    expect(await read()).toEqual(before);
  });
});

it('previews a result by hand without storing it, and refuses what makes no sense', async () => {
  const { league, team, inSeason, inFixture, preview } = await started();
  expect((await preview(HOME_WINS, organiser, 1)).fixtures).toEqual([
    { change: 'RESULT', home: 'A', away: 'D', after: { home: 2, away: 0 } },
  ]);
  await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  expect(await inSeason({ withdraw: team.A }, organiser, ' ')).toEqual({
    code: 'text-missing',
    message: 'A reason is needed.',
  });
  expect(await inSeason({ withdraw: 'nobody' })).toMatchObject({ code: 'not-entered' });
  expect(await inFixture(5, HOME_WINS)).toMatchObject({ code: 'fixture-not-open' });
  expect(await inFixture(99, { forfeit: { absent: ['HOME'] } })).toMatchObject({ code: 'no-such-fixture' });
  expect(
    await inSeason({ transfer: { playerId: league.ids.A1, fromTeamId: team.A, toTeamId: team.B } }),
  ).toMatchObject({ code: 'captain-needed' });
});

it('lets a captain speak for their own team alone, before or after its round opens', async () => {
  const { league, team, inSeason, inFixture, preview } = await started();
  const forbidden = { code: 'forbidden' };
  expect(await inSeason({ withdraw: team.B }, cast.A1)).toMatchObject(forbidden);
  expect(await preview({ withdraw: team.B }, cast.A1)).toMatchObject(forbidden);
  expect(
    await inSeason({ transfer: { playerId: league.ids.B2, fromTeamId: team.B, toTeamId: team.A } }, cast.A1),
  ).toMatchObject(forbidden);
  expect(await inFixture(1, HOME_WINS, cast.A1)).toMatchObject(forbidden);
  for (const fixture of [1, 4]) {
    for (const absent of [['AWAY'], ['HOME', 'AWAY']]) {
      expect(await inFixture(fixture, { forfeit: { absent } }, cast.A1)).toMatchObject(forbidden);
    }
    expect(await inFixture(fixture, { forfeit: { absent: ['HOME'] } }, cast.A1)).toEqual({});
  }
  await tableBecomes(league, 'A0 B2 C0 D2');
  await league.fixture(4, { boardPoints: { home: 0, away: 2 } });
  expect((await league.read(organiser, MISHAPS)).rounds[1].fixtures[1]).toMatchObject({
    isWalkover: true,
    isConceded: true,
    isProvisional: false,
  });
  expect(await inFixture(4, { takeBackForfeit: true }, cast.A1)).toMatchObject(forbidden);
  expect(await inFixture(4, { takeBackForfeit: true })).toEqual({});
  await tableBecomes(league, 'A0 B0 C0 D2');
});

it('keeps an organiser out of their own team’s fixture while someone neutral has the duty', async () => {
  const { league, inFixture } = await started();
  await must(organiser, 'joinTeam', { token: league.tokens.A });
  for (const fixture of [1, 4]) {
    expect(await inFixture(fixture, { forfeit: { absent: ['AWAY'] } })).toMatchObject({ code: 'forbidden' });
  }
  const { duty } = await league.fixture(1);
  expect(await inFixture(1, HOME_WINS, cast[duty.moderator.name])).toEqual({});
  expect(await inFixture(2, HOME_WINS)).toEqual({});
});
