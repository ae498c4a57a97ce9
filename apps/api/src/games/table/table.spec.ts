import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { bundledList, verifyRecord } from '@spellkeeper/record';
import { sidesAt } from '../../calendar/check-in';
import { ask, rule } from '../../disputes/testing/operations';
import { setUpLeague, signUp } from '../../leagues/testing/league-script';
import { eventually } from '../../testing/eventually';
import { createFriendly, gameMutation } from '../../testing/friendly';
import { startTestServer } from '../../testing/test-server';
import { Games } from '../games';

const GAME = `query ($game: ID!) { gameToScore(game: $game) {
  status tableCode clock { seconds } turn { kind } seats { score player { id name } }
  table { dice rollsRequired step scorer { name } confirmations { side own } }
  viewer { scores mayTakeScoring maySendToTable side }
} }`;
const ONE_HAND = { boards: 1, hands: 1 };

let server, cast, stranger;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 A2 B1 C1');
  stranger = await server.client().asGuest();
});
afterAll(() => server.close());

const hand = (by, layout, more = {}) => ({
  type: 'Move',
  by,
  move: { type: 'TypeHand', layout, cobra: 'truth', ...more },
});

function tableAt(game: string) {
  const read = async (client = stranger) => (await client.query(GAME, { game })).gameToScore;
  const send = async (client, name, variables = {}) =>
    client.send(gameMutation(name), { game, step: (await read()).table?.step, ...variables });
  return {
    id: game,
    read,
    send,
    async enter(client, ...entries) {
      for (const entry of entries)
        expect(await send(client, 'scoreAtTable', { entry })).toHaveProperty('version');
    },
    async verdict() {
      const { gameRecord } = await stranger.query(
        `query ($game: ID!) { gameRecord(game: $game) { ... on SignedFile { text } } }`,
        { game },
      );
      const findList = (name) => (name === 'dictionary' ? englishDictionary() : bundledList(name));
      return verifyRecord(gameRecord.text, { findList });
    },
  };
}

async function friendly(client, players, more = {}) {
  const created = await createFriendly(client, { wxyzaerds: { hands: 1 }, table: { players, ...more } });
  return created.code ? created : tableAt(created.game.id);
}

async function ratedGames(client): Promise<number> {
  const { viewer } = await client.query('{ viewer { player { career { ratings { games } } } } }');
  return viewer.player.career.ratings.reduce((sum, { games }) => sum + games, 0);
}

async function sheetsToConfirm(client): Promise<string[]> {
  const { viewer } = await client.query('{ viewer { notices { nodes { kind path } } } }');
  return viewer.notices.nodes.filter(({ kind }) => kind === 'SHEET').map(({ path }) => path);
}

describe('a friendly at a table', () => {
  it('is scored by a guest for players with no accounts, and passes to another phone by its code', async () => {
    const [first, second] = [await server.client().asGuest(), await server.client().asGuest()];
    const table = await friendly(first, [{ name: 'Ann' }, { name: 'Bo' }]);
    await table.enter(first, { type: 'Start' }, hand(0, 'WAND'));
    expect((await first.query('{ viewer { games { nodes { id } } } }')).viewer.games.nodes).toEqual([
      { id: table.id },
    ]);

    expect(await table.read(second)).toMatchObject({ tableCode: null, viewer: { mayTakeScoring: false } });
    const refused = [
      await table.send(second, 'scoreAtTable', { entry: hand(1, 'CAT') }),
      await table.send(second, 'takeScoring'),
      await table.send(second, 'takeScoring', { code: 'AAAA-AAAA' }),
      await table.send(first, 'resign'),
    ];
    expect(refused.map(({ code }) => code)).toEqual(Array(4).fill('forbidden'));
    const { tableCode } = await table.read(first);
    await table.send(second, 'takeScoring', { code: tableCode.toLowerCase().replace('-', ' ') });
    expect(await table.send(first, 'scoreAtTable', { entry: hand(1, 'CAT') })).toMatchObject({
      code: 'forbidden',
    });

    await table.enter(
      second,
      hand(1, 'CAT'),
      { type: 'Undo' },
      hand(1, 'DOG'),
      { type: 'Confirm', side: 1 },
      { type: 'HandIn' },
    );
    expect(await table.read(second)).toMatchObject({
      status: 'FINISHED',
      seats: [{ score: 20, player: { name: 'Ann' } }, { score: 8 }],
      table: { confirmations: [{ side: 1, own: false }] },
    });
    const { faults, unchecked } = await table.verdict();
    expect(faults).toEqual([]);
    expect(unchecked.map(({ code }) => code)).toContain('typed-dice');
  });

  it('takes an entry once, however often it is sent, and names the fault in a bad one', async () => {
    const table = await friendly(stranger, [{ name: 'Solo' }]);
    await table.enter(stranger, { type: 'Start' });
    for (const entry of [7, { type: 'Move', by: 0 }, hand(0, 'CAT', { cobra: 'lies' })])
      expect(await table.send(stranger, 'scoreAtTable', { entry })).toMatchObject({ code: 'bad-entry' });
    const sent = { commandId: 'the-same-entry', step: 0, entry: hand(0, 'CAT') };
    const first = await table.send(stranger, 'scoreAtTable', sent);
    expect(await table.send(stranger, 'scoreAtTable', sent)).toEqual(first);
    expect(await table.read()).toMatchObject({ table: { step: 1 }, turn: { kind: 'SHEET' } });
  });

  it('seats club-mates but no stranger, and is rated once the other side has confirmed it', async () => {
    const { ids } = await setUpLeague(cast, 'AB');
    const { A1, A2 } = cast;
    expect(await friendly(A1, [{ id: ids.A1 }, { id: ids.C1 }])).toMatchObject({ code: 'not-in-company' });
    const table = await friendly(A1, [{ id: ids.A1 }, { id: ids.A2 }]);
    await table.enter(
      A1,
      { type: 'Start' },
      hand(0, 'WAND'),
      hand(1, 'CAT'),
      { type: 'Confirm', side: 1 },
      { type: 'HandIn' },
    );
    await eventually(async () => expect(await sheetsToConfirm(A2)).toEqual([`/games/${table.id}#sheet`]));
    expect(await sheetsToConfirm(A1)).toEqual([]);
    expect(await ratedGames(A2)).toBe(0);
    expect(await table.send(stranger, 'confirmSheet')).toMatchObject({ code: 'forbidden' });
    await table.send(A2, 'confirmSheet');
    await eventually(async () => expect(await ratedGames(A2)).toBe(1));
    const { viewer } = await A2.query(
      '{ viewer { player { career { games { withTypedDice } bests { marks { withTypedDice } } } } } }',
    );
    const { games, bests } = viewer.player.career;
    expect([games, bests[0].marks]).toEqual([[{ withTypedDice: true }], [{ withTypedDice: true }]]);
    expect((await table.verdict()).faults).toEqual([]);
  });
});

describe('a league board', () => {
  async function firstBoard(settings) {
    const league = await setUpLeague(cast, 'AB', { ...ONE_HAND, ...settings });
    await league.start();
    const fixture = await league.seat(1);
    const [{ homePlayers, awayPlayers }] = fixture.boards;
    return {
      league,
      fixture,
      table: tableAt(`${fixture.id}-1`),
      home: cast[homePlayers[0].name],
      away: cast[awayPlayers[0].name],
    };
  }

  it('of an online season goes to a table when both sides ask, and its scorer checks both in', async () => {
    const { table, home, away } = await firstBoard({});
    expect(await table.send(stranger, 'sendToTable')).toMatchObject({ code: 'forbidden' });
    await table.send(home, 'sendToTable');
    expect(await table.send(home, 'takeScoring')).toMatchObject({ code: 'not-at-table' });
    await table.send(away, 'sendToTable');
    expect(await table.read(home)).toMatchObject({ clock: null, table: { dice: 'TYPED', scorer: null } });
    expect(await table.send(home, 'joinGame', { value: 'x'.repeat(16) })).toMatchObject({ code: 'at-table' });

    const present = async () => sidesAt([(await server.running.get(Games).fold(table.id)).summary]);
    expect(await present()).toEqual([]);
    await table.send(home, 'takeScoring');
    expect(await present()).toEqual(['home', 'away']);
  });

  it('of a season at tables needs its rolls, counts in the table and the ratings, and is corrected by a ruling', async () => {
    const { league, fixture, table, away } = await firstBoard({ playedAt: 'TABLE_WITH_ROLLS' });
    const codeFor = async (client) =>
      (await client.query('query ($id: ID!) { fixture(id: $id) { tableCode } }', { id: fixture.id })).fixture
        .tableCode;
    expect(await codeFor(cast.C1)).toBeNull();
    await table.send(stranger, 'takeScoring', { code: await codeFor(cast.organiser) });
    await table.enter(stranger, { type: 'Start' });
    expect(await table.send(stranger, 'scoreAtTable', { entry: hand(0, 'CAT') })).toMatchObject({
      code: 'roll-required',
    });
    const alone = { type: 'Scores', scores: [9, 8] };
    expect(await table.send(stranger, 'scoreAtTable', { entry: alone })).toMatchObject({
      code: 'roll-required',
    });
    const ratedBefore = await ratedGames(away);
    await table.enter(
      stranger,
      hand(0, 'DOG', { faces: 'DOGAAAAAA' }),
      hand(1, 'CAT', { faces: 'CATWNDEEE' }),
      { type: 'HandIn' },
    );
    await league.fixture(1, { status: 'FINISHED', boardPoints: { home: 1, away: 0 } });
    await eventually(async () => expect(await ratedGames(away)).toBe(ratedBefore + 1));
    await eventually(async () => expect(await sheetsToConfirm(away)).toContain(`/games/${table.id}#sheet`));

    const subject = { gameId: table.id, part: 'hand-1-seat-1' };
    const { id: disputeId } = await ask(away, 'raiseDispute', { subject, reason: 'I laid WAND.' });
    await rule(cast.organiser, {
      disputeId,
      remedy: { kind: 'CORRECT_LAYOUT', part: subject.part, layout: 'WAND' },
    });
    await league.fixture(1, {
      boardPoints: { home: 0, away: 1 },
      boards: [{ gamePoints: { home: 8, away: 20 } }],
    });

    const first = { gameId: table.id, part: 'hand-1-seat-0' };
    await rule(cast.organiser, {
      subject: first,
      remedy: { kind: 'CORRECT_DIE', part: first.part, die: 0, face: 'J' },
    });
    await league.fixture(1, { boards: [{ gamePoints: { home: 14, away: 20 } }] });
    expect((await table.verdict()).faults).toEqual([]);
  });
});
