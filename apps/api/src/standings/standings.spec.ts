import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { send as sendToTeam } from '../clubs/testing/operations';
import { ruleOn } from '../games/testing/ruling';
import { must, setUpLeague, signUp } from '../leagues/testing/league-script';
import { Samples } from '../sample/samples';
import { eventually } from '../testing/eventually';
import { startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';

const RESULTS = 'results { played won drawn lost }';
const RATING =
  'rank games isProvisional latest { value change deviation } peak { value } history { number value gameId }';
const RECORD =
  'gameTitle title marks { rank player { name } value unit words gameId part at underHouseRules }';
const HONOUR = 'kind division season { name } team { name } players { name }';
const RIVALRY = `opponent { ... on Club { name } ... on Team { name } ... on Player { name } } ${RESULTS}
  encounters { outcome gameId at fixture { number } }`;
const STANDINGS = `query ($of: StandingsScope) { standings(of: $of) {
  clubs { rank club { name } teams ${RESULTS} matchPoints matchPointsAFixture boardPoints titles }
  teams { rank team { name } ${RESULTS} matchPoints boardPoints titles }
  players { rank player { name } ${RESULTS} points titles }
  ratings { rules title ratings { player { name } ${RATING} } }
  ladder { rank player { name } ${RESULTS} climbed gameId at }
  records { ${RECORD} } honours { ${HONOUR} } headToHead { ${RIVALRY} }
} }`;
const PLAYER = `query ($id: ID!) { player(id: $id) { id name address teams { nodes { name } } career {
  ${RESULTS} ratings { rules title ${RATING} } bests { ${RECORD} } honours { ${HONOUR} } headToHead { ${RIVALRY} }
  games { title outcome opponents { name } fixture { number } rating { value change } }
} } }`;
const NOTHING = {
  clubs: [],
  teams: [],
  players: [],
  ratings: [],
  ladder: [],
  records: [],
  honours: [],
  headToHead: [],
};
const ONE_HAND = { wxyzaerds: { hands: 1, ties: 'STAND' } };

const SHORT_WORDS = englishDictionary()
  .words()
  .filter(({ length }) => length === 3);

let server, visitor, cast, league, teams, boards;

const standings = async (of = null, client = visitor) => (await client.query(STANDINGS, { of })).standings;
const player = async (id) => (await visitor.query(PLAYER, { id })).player;
const ratings = async () =>
  Object.fromEntries(
    (await standings()).ratings[0].ratings.map(({ player, latest }) => [player.name, latest.value]),
  );
const ladder = async () =>
  (await standings({ club: teams.A.club.id })).ladder.map(({ player }) => player.name);

async function beat(winner, loser) {
  const game = await startFriendly([winner, loser]);
  await game.send(loser, 'resign');
  return game;
}

/** The first player wins one hand with a short word. Dice that spell none make a void game, and are thrown again. */
async function winWithAWord(...clients) {
  const game = await startFriendly(clients, ONE_HAND);
  if ((await game.order())[0] !== clients[0]) await game.pass();
  const { faces } = (await game.send(clients[0], 'rollDice')).events[0].body;
  const spelt = (word) =>
    [...word].every((letter) => word.split(letter).length <= faces.split(letter).length);
  const text = SHORT_WORDS.find(spelt) ?? '';
  const { points } = (await game.send(clients[0], 'submitHand', { layout: { text } })).events[0].body;
  if ((await game.read()).turn) await game.pass();
  if (points > 0) return { game, points };
  await ruleOn(server, game.id, { kind: 'void-game' });
  return winWithAWord(...clients);
}

beforeAll(async () => {
  server = await startTestServer();
  visitor = server.client();
  cast = await signUp(server.client, 'A1 A2 A3 B1 C1');
  league = await setUpLeague(cast, 'ABC', { boards: 1 });
  await league.start();
  // A beats both, and B beats C.
  boards = {};
  for (const place of [1, 2, 3]) {
    const {
      home,
      away,
      boards: [board],
    } = await league.seat(place);
    const pair = [home.name, away.name].sort();
    await league.lose(board, `${pair[1]}1`);
    boards[pair.join('')] = { id: board.game.id, loser: Number(away.name === pair[1]) };
  }
  await league.fixture(3, { season: { status: 'ENDED' } });
  const entered = await league.read(visitor, 'teams { id name club { id } }');
  teams = Object.fromEntries(entered.teams.map((team) => [team.name, team]));
});
afterAll(() => server.close());

describe('a season', () => {
  it('gives the club table, all-time tables, honours and ratings', async () => {
    const season = await standings({ season: league.seasonId });
    expect(season).toMatchObject({
      clubs: [
        { rank: 1, club: { name: 'A' }, matchPointsAFixture: 2, titles: 1 },
        { rank: 2, club: { name: 'B' }, matchPointsAFixture: 1, titles: 0 },
        { rank: 3, club: { name: 'C' }, results: { played: 2, lost: 2 } },
      ],
      teams: [{ matchPoints: 4 }, { matchPoints: 2 }, { matchPoints: 0 }],
      players: [{ player: { name: 'A1' }, points: 2, titles: 1 }, { points: 1 }, { points: 0 }],
      honours: [
        { kind: 'CHAMPION', division: null, team: { name: 'A' }, players: [{ name: 'A1' }] },
        { kind: 'RUNNER_UP', team: { name: 'B' } },
      ],
      ratings: [
        { title: 'Wxyzaerds', ratings: ['A1', 'B1', 'C1'].map((name) => ({ player: { name }, games: 2 })) },
      ],
    });
    expect(await standings({ league: league.id })).toEqual(season);
    expect(await standings()).toEqual(season);
  });

  it('gives clubs, teams and players their head-to-head records', async () => {
    const { career } = await player(league.ids.B1);
    for (const { headToHead } of [
      await standings({ club: teams.B.club.id }),
      await standings({ team: teams.B.id }),
      career,
    ]) {
      const outcomes = headToHead.map(
        ({ opponent, encounters: [{ outcome, fixture }] }) => fixture && `${outcome} ${opponent.name[0]}`,
      );
      expect(outcomes.sort()).toEqual(['LOST A', 'WON C']);
    }
  });

  it('follows a ruling into honours and everyone’s ratings, and follows its reversal back', async () => {
    const before = await standings();
    const edition = async () => (await visitor.query('{ standingsEdition }')).standingsEdition;
    const first = await edition();
    const forgiven = await ruleOn(server, boards.AB.id, { kind: 'overturn-loss', side: boards.AB.loser });
    const forfeit = await ruleOn(server, boards.AB.id, { kind: 'award-forfeit', side: 1 - boards.AB.loser });
    expect(await edition()).toBeGreaterThan(first);
    await eventually(async () =>
      expect((await standings()).honours[0]).toMatchObject({ team: { name: 'B' } }),
    );
    // The forfeit wins the fixture, but is not a rated game.
    expect((await player(league.ids.B1)).career).toMatchObject({
      results: { played: 1 },
      honours: [{ kind: 'CHAMPION' }],
    });

    for (const ruling of [forfeit, forgiven]) await ruleOn(server, boards.AB.id, { kind: 'reverse', ruling });
    await eventually(async () => expect(await standings()).toEqual(before));
  });
});

describe('friendlies', () => {
  it('feed a club’s ladder while both players are its members', async () => {
    await beat(cast.A2, cast.A1);
    await beat(cast.B1, cast.A2);
    await beat(cast.A3, cast.A1);
    expect(await ladder()).toEqual(['A2', 'A3', 'A1']);
    await sendToTeam(cast.A3, 'leaveTeam', { teamId: teams.A.id });
    await beat(cast.A3, cast.A2);
    await must(cast.A3, 'joinTeam', { token: league.tokens.A });
    expect(await ladder()).toEqual(['A2', 'A3', 'A1']);
  });

  it('change records, ladder and later ratings when an old one is revised or voided', async () => {
    const before = await ratings();
    const { game: old, points } = await winWithAWord(cast.A1, cast.A2);
    const voided = await ruleOn(server, old.id, { kind: 'void-part', part: 'hand-1-seat-0' });
    const later = await beat(cast.C1, cast.A1);
    const drawn = await ratings();

    await ruleOn(server, old.id, { kind: 'reverse', ruling: voided });
    expect(await ladder()).toEqual(['A1', 'A2', 'A3']);
    expect((await ratings()).C1).toBeGreaterThan(drawn.C1);
    const mark = {
      player: expect.objectContaining({ name: 'A1' }),
      value: points,
      gameId: old.id,
      part: 'hand-1-seat-0',
    };
    expect((await standings()).records).toContainEqual(
      expect.objectContaining({ title: 'Best hand', marks: [expect.objectContaining(mark)] }),
    );

    await ruleOn(server, old.id, { kind: 'void-part', part: 'hand-1-seat-0' });
    expect([await ratings(), (await standings()).records]).toEqual([drawn, []]);
    for (const { id } of [old, later]) await ruleOn(server, id, { kind: 'void-game' });
    expect(await ratings()).toEqual(before);
  });

  it('are practice with a bot or a guest, whose bests follow them into their account', async () => {
    const before = await standings();
    const phone = await server.client().asGuest();
    const [guestId] = (await phone.query('{ viewer { playerIds } }')).viewer.playerIds;
    await beat(cast.A1, phone);
    const { points } = await winWithAWord(phone, cast.A1);
    const withBot = await startFriendly([cast.A1], { bots: 1 });
    await withBot.send(cast.A1, 'resign');
    expect(await standings()).toEqual(before);

    const laptop = await server.client().asMember('Zoë Bot', 'zoe@example.org');
    await phone.auth('sign-in/email', { email: 'zoe@example.org', password: 'a long enough password' });
    const { viewer } = await laptop.query(`{ viewer { player { id address } practiceBests { ${RECORD} } } }`);
    expect(viewer.practiceBests[0]).toMatchObject({ marks: [{ value: points }] });
    expect(viewer.player.address).toBe(`zoe-bot-${viewer.player.id}`);
    for (const id of [guestId, viewer.player.address])
      expect(await player(id)).toMatchObject({ ...viewer.player, career: { results: { played: 0 } } });
  });
});

it('rates a result entered by hand if the captains named its players, and takes penalties off', async () => {
  const before = (await player(league.ids.C1)).career.results.played;
  const { B1, C1, organiser } = cast;
  const second = await setUpLeague({ organiser, B1, C1 }, 'BC', {
    boards: 1,
    stages: [{ format: 'ROUND_ROBIN', double: true }],
  });
  const { seasonId } = second;
  await second.start();
  for (const place of [1, 2]) {
    const { id, lineUps, home } = await second.fixture(place, { status: 'AWAITING_LINE_UPS' });
    for (const { id: lineUpId, team } of place === 1 ? lineUps : []) {
      const captain = `${team.name}1`;
      await must(cast[captain], 'handInLineUp', { lineUpId, boards: [[league.ids[captain]]] });
    }
    const scores = home.name === 'C' ? { home: 90, away: 10 } : { home: 10, away: 90 };
    await must(organiser, 'recordFixtureMishap', {
      fixtureId: id,
      mishap: { results: [{ board: 1, ...scores }] },
    });
  }
  await second.fixture(2, { season: { status: 'ENDED' } });
  expect((await player(league.ids.C1)).career).toMatchObject({ results: { played: before + 1 } });
  expect((await player(league.ids.C1)).career.games[0]).toMatchObject({
    outcome: 'WON',
    fixture: { number: 1 },
  });

  const average = async () => (await standings({ season: seasonId })).clubs[0].matchPointsAFixture;
  const [, { id: teamId }] = (await second.read(visitor, 'teams { id }')).teams;
  await must(organiser, 'recordSeasonMishap', { seasonId, mishap: { penalty: { teamId, matchPoints: 1 } } });
  expect(await average()).toBe(1.5);
  await must(organiser, 'recordSeasonMishap', { seasonId, mishap: { liftPenalty: 1 } });
  expect(await average()).toBe(2);

  await must(organiser, 'recordSeasonMishap', { seasonId, mishap: { undoRound: { division: 1, round: 1 } } });
  expect((await player(league.ids.C1)).career.results.played).toBe(before);
  await eventually(async () => expect((await standings({ season: seasonId })).honours).toEqual([]));
});

it('keeps a sample league to itself, and shows nothing of it once it is hidden', async () => {
  const before = await standings();
  const samples = server.running.get(Samples);
  const plan = { name: 'Sample', teams: 2, boardGroups: [{ boards: 1, length: 3 }], seed: 'seed' };
  const season = await samples.begin('sample', plan);
  await samples.untilEnded(season, () => undefined);
  const [team] = (
    await visitor.query(`{ season(id: "${season}") { teams { id club { id } captain { address } } } }`)
  ).season.teams;
  const shown = await standings({ league: 'sample' });
  expect(shown.ratings[0].ratings).toHaveLength(2);
  expect(shown.records[1]).toMatchObject({ title: 'Best word', marks: [{ words: expect.any(String) }, {}] });
  expect((await player(team.captain.address)).career.ratings).toHaveLength(1);
  expect(await standings()).toEqual(before);

  const token = new URL(server.running.setupLink).searchParams.get('token');
  await cast.organiser.send(
    'mutation ($token: String!) { claimAdministrator(token: $token) { __typename } }',
    { token },
  );
  await must(cast.organiser, 'setLeagueHidden', { leagueId: 'sample', hidden: true });
  const scopes = [{ league: 'sample' }, { season }, { club: team.club.id }, { team: team.id }];
  expect(await Promise.all(scopes.map((of) => standings(of)))).toEqual([null, null, NOTHING, NOTHING]);
  expect((await player(team.captain.address)).career).toMatchObject({
    ratings: [],
    bests: [],
    honours: [],
    games: [],
    headToHead: [],
  });
  expect(await standings({ league: 'sample' }, cast.organiser)).toEqual(shown);
});

it('has the same rows after a rebuild, and the same standings when they are read afresh', async () => {
  const everything = async () => {
    await server.running.get(Projections).caughtUp();
    const { game, board, memberMove, divisionHonours, seasonPenalties } = server.running.get(Database).prisma;
    const rows = [game, board, memberMove, divisionHonours, seasonPenalties].map((table) =>
      table.findMany({ orderBy: { id: 'asc' } }),
    );
    return Promise.all([...rows, standings(), standings({ club: teams.A.club.id }), player(league.ids.A1)]);
  };
  const before = await everything();
  await server.running.get(Projections).rebuild();
  await server.stop();
  await server.startAgain();
  expect(await everything()).toEqual(before);
});

it('answers null for what does not exist, and refuses a list that is too long', async () => {
  for (const kind of ['league', 'season', 'club', 'team'])
    expect(await standings({ [kind]: 'no-such' })).toBeNull();
  for (const id of ['', 'no-such', teams.A.id]) expect(await player(id)).toBeNull();
  const problem = async (field) =>
    (await visitor.request(`{ standings { ${field} { __typename } } }`)).errors[0].message;
  expect(await problem('players(first: 201)')).toBe('"first" must be from 1 to 200 here.');
  expect(await problem('clubs(skip: -1)')).toBe('"skip" cannot be negative.');
});
