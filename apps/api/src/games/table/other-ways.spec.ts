import { bundledList, verifyRecord } from '@spellkeeper/record';
import { send, setUpLeague, signUp } from '../../leagues/testing/league-script';
import { eventually } from '../../testing/eventually';
import { createFriendly, gameAt, gameMutation } from '../../testing/friendly';
import { startTestServer } from '../../testing/test-server';

let server, cast, ids;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 A2 B1');
  ({ ids } = await setUpLeague(cast, 'AB'));
});
afterAll(() => server.close());

const EVERYTHING = `query ($id: ID!) { game(id: $id) {
  status step viewInHand table { step } seats { score won } view { ... on WordplayView { answer rack } }
  events { nodes { type body } }
} }`;

function sheet(id: string) {
  const read = async (client = cast.A1) => (await client.query(EVERYTHING, { id })).game;
  const put = async (client, name, variables = {}) =>
    client.send(gameMutation(name), { game: id, step: (await read()).table.step, ...variables });
  async function enter(client, ...entries) {
    const receipts = [];
    for (const entry of entries) receipts.push(await put(client, 'scoreAtTable', { entry }));
    expect(receipts.filter(({ code }) => code)).toEqual([]);
    return receipts;
  }
  async function faults() {
    const query = `query ($id: ID!) { gameRecord(game: $id) { ... on SignedFile { text } } }`;
    const { gameRecord } = await cast.A1.query(query, { id });
    return (await verifyRecord(gameRecord.text, { findList: bundledList })).faults;
  }
  return { id, read, put, enter, faults };
}

async function wordplayFriendly(dice: string, more = {}) {
  const players = [{ id: ids.A1 }, { id: ids.A2 }, ...(more.bots ? [] : [{ name: 'Cy' }])];
  const input = { wordplay: { turnsAsModerator: 1 }, table: { dice, players }, ...more };
  return sheet((await createFriendly(cast.A1, input)).game.id);
}

const move = (by, made) => ({ type: 'Move', by, move: made });
const puzzle = (by, text) => move(by, { type: 'SetPuzzle', category: 'Things', text });
const go = (by, letter) => move(by, { type: 'TypeGo', pips: 3, letter, tiles: 1 });
const UNDO = { type: 'Undo' };

it('tells nobody a table’s puzzle, not even its scorer, and verifies the game with its slips', async () => {
  const table = await wordplayFriendly('TYPED');
  const start = [{ type: 'Start' }, puzzle(0, 'Hrap'), UNDO, puzzle(0, 'Harp'), go(1, 'Z'), UNDO, go(1, 'H')];
  const heard = await table.enter(cast.A1, ...start);
  heard.push(await table.put(cast.A2, 'takeScoring'), ...(await table.enter(cast.A2, go(1, 'A'))));
  for (const client of [cast.A1, cast.A2, cast.organiser, server.client()])
    heard.push(await table.read(client));
  expect(JSON.stringify(heard)).toContain('LetterOffered');
  expect(JSON.stringify(heard)).not.toMatch(/"(HARP|HRAP)"/i);

  await table.enter(cast.A2, go(1, 'R'), go(1, 'P'));
  expect(JSON.stringify(await table.read(server.client()))).toContain('"HARP"');
  const unplayed = move(1, { type: 'SetPuzzle', category: 'Animals', text: 'Otter' });
  const leaving = [0, 2].map((seat) => ({ type: 'Resign', seat }));
  await table.enter(cast.A2, unplayed, UNDO, ...leaving, { type: 'HandIn' });
  expect((await table.read()).seats.map(({ won }) => won)).toEqual([false, true, false]);
  expect(await table.faults()).toEqual([]);
});

it('lets one device move for each person in turn, shows it only that person’s secrets, and rates nobody', async () => {
  const table = await wordplayFriendly('DRAWN', { bots: 1 });
  await table.enter(cast.A1, { type: 'Start', value: 'a-value-from-the-phone' });
  const game = gameAt(table.id, [cast.A1]);
  const inHand = () =>
    eventually(async () => {
      const { viewInHand } = await table.read();
      expect(viewInHand.seat).not.toBeNull();
      return viewInHand;
    });
  const guessed = new Set();
  while (guessed.size < 2) {
    const { may, rack, seat, answer, allowedCategories } = await inHand();
    expect(await game.send(cast.A2, 'throwDie')).toMatchObject({ code: 'forbidden' });
    if (may.offerLetter) {
      const { events } = await table.read();
      expect(events.nodes.findLast(({ type }) => type === 'TilesDrawn').body).toBeNull();
      expect(await table.read(cast.A2)).toMatchObject({ viewInHand: null, view: { answer: null, rack: '' } });
      expect(answer).toBeNull();
      guessed.add(seat);
    }
    const name = ['setPuzzle', 'throwDie', 'offerLetter'].find((action) => may[action]);
    const variables = { category: allowedCategories[0], letter: rack[0] };
    expect(await game.send(cast.A1, name, variables)).toHaveProperty('version');
  }
  expect(await table.put(cast.A1, 'scoreAtTable', { entry: UNDO })).toMatchObject({
    code: 'dice-were-drawn',
  });

  const players = [{ id: ids.A1 }, { id: ids.A2 }];
  const duel = sheet((await createFriendly(cast.A1, { table: { dice: 'DRAWN', players } })).game.id);
  await duel.enter(cast.A1, { type: 'Start', value: 'a-value-from-the-phone' });
  expect(await duel.put(cast.A2, 'takeScoring')).toHaveProperty('code');
  await gameAt(duel.id, [cast.A1, cast.A1]).pass();
  expect(await duel.put(cast.A1, 'resign')).toHaveProperty('version');
  expect(await duel.put(cast.A2, 'confirmSheet')).toMatchObject({ code: 'forbidden' });
  expect(await duel.faults()).toEqual([]);
  const { viewer } = await cast.A1.query('{ viewer { player { career { ratings { games } } } } }');
  expect(viewer.player.career.ratings).toEqual([]);
});

it('takes a board’s final scores from its scorer, and an official’s with no reason', async () => {
  const league = await setUpLeague(cast, 'AB', { boards: 1, playedAt: 'TABLE' });
  await league.start();
  const table = sheet((await league.seat(1)).boards[0].game.id);
  await table.put(cast.A1, 'takeScoring');
  await table.enter(cast.A1, { type: 'Start' });
  const scores = (given, winner?) => ({ type: 'Scores', scores: given, winner });
  const codes = [];
  for (const entry of [scores([1]), scores([1, 200_000]), scores([412, 388], 1)])
    codes.push((await table.put(cast.A1, 'scoreAtTable', { entry })).code);
  expect(codes).toEqual(['scores-needed', 'bad-score', 'scores-disagree']);

  await table.enter(cast.A1, scores([142, 388]), UNDO, scores([412, 388]));
  expect(await table.put(cast.B1, 'confirmSheet')).toHaveProperty('version');
  await table.enter(cast.A1, { type: 'HandIn' });
  await league.fixture(1, {
    outcome: { winner: 'HOME' },
    boards: [{ gamePoints: { home: 412, away: 388 } }],
  });
  expect(await table.faults()).toEqual([]);

  const other = await setUpLeague(cast, 'AB', { boards: 1 });
  await other.start();
  const { id: fixtureId } = await other.fixture(1, { status: 'AWAITING_LINE_UPS' });
  const record = (result) =>
    send(cast.organiser, 'recordFixtureMishap', {
      fixtureId,
      reason: '',
      mishap: { results: [{ board: 1, ...result }] },
    });
  expect(await record({ absent: ['HOME'] })).toMatchObject({ code: 'text-missing' });
  expect(await record({ home: 10, away: 20 })).toEqual({});
  await other.fixture(1, { outcome: { winner: 'AWAY' } });
});
