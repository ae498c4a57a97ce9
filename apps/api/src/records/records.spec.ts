import { Database } from '@spellkeeper/database';
import { Projections } from '@spellkeeper/ledger';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { bundledList, RULEBOOKS, verifyRecord } from '@spellkeeper/record';
import { extendChain } from '@spellkeeper/record/receipt';
import { send as sendToClub } from '../clubs/testing/operations';
import { GAME_KINDS } from '../games/game-kinds';
import { ruleOn } from '../games/testing/ruling';
import { eventually } from '../testing/eventually';
import { startFriendly } from '../testing/friendly';
import { forgeEvent, withPool } from '../testing/tampering';
import { startTestServer } from '../testing/test-server';
import { LedgerAudit } from './ledger-audit';
import { verifyLedger } from './stored-data';

const RECORD = `query ($game: ID!) { gameRecord(game: $game) { ... on SignedFile { fileName text } ... on Refusal { code } } }`;

let server, stranger, ann, bo, cy;

const recordOf = async (game) => (await stranger.query(RECORD, { game })).gameRecord;
const fingerprint = async () =>
  (await stranger.query('{ signingKey { fingerprint } }')).signingKey.fingerprint;
const idOf = async (client) => (await client.query('{ viewer { player { id } } }')).viewer.player.id;
const findList = (name) => (name === 'dictionary' ? englishDictionary() : bundledList(name));
const verify = async (text) => verifyRecord(text, { findList, signer: await fingerprint() });

async function finishedGame() {
  const game = await startFriendly([ann, bo], { wxyzaerds: { hands: 2 } });
  await game.pass();
  await game.send(bo, 'resign');
  return game;
}

beforeAll(async () => {
  server = await startTestServer();
  stranger = server.client();
  ann = await server.client().asMember('Ann', 'ann@example.org');
  [bo, cy] = [await server.client().asGuest(), await server.client().asGuest()];
});
afterAll(() => server.close());

it('can verify every game that the server offers', () => {
  expect(RULEBOOKS.map(({ rules }) => rules)).toEqual(
    expect.arrayContaining(GAME_KINDS.map(({ rules }) => rules)),
  );
});

it('has no record of a game that is under way, or that does not exist', async () => {
  const { id } = await startFriendly([ann, bo]);
  expect(await recordOf(id)).toEqual({ code: 'game-not-over' });
  expect(await recordOf('nothing')).toEqual({ code: 'no-such-game' });
});

it('gives anyone a record that verifies, which a late ruling extends and leaves valid', async () => {
  const { id } = await finishedGame();
  const { fileName, text } = await recordOf(id);
  const winner = await idOf(ann);
  expect(fileName).toBe(`wxyzaerds-${id}.json`);
  expect(await verify(text)).toMatchObject({
    valid: true,
    winners: [winner],
    names: { [winner]: 'Ann' },
    unchecked: [],
  });

  await ruleOn(server, id, { kind: 'void-game' });
  const later = (await recordOf(id)).text;
  const { events } = JSON.parse(text);
  expect(JSON.parse(later).events.slice(0, events.length)).toEqual(events);
  expect(await verify(later)).toMatchObject({ valid: true, winners: [], game: { rulings: 1, voided: true } });
  expect((await verify(text)).valid).toBe(true);
});

it('lets a guest who signs in to an account play on in their seat', async () => {
  const phone = await server.client().asGuest();
  const game = await startFriendly([phone, bo]);
  const guest = await idOf(phone);
  await phone.auth('sign-in/email', { email: 'ann@example.org', password: 'a long enough password' });
  await game.send(phone, 'resign');
  const { text } = await recordOf(game.id);
  expect(JSON.parse(text).formerIds).toEqual({ [await idOf(ann)]: [guest] });
  expect(await verify(text)).toMatchObject({ valid: true, unchecked: [{ code: 'changed-id' }] });
});

describe('a club’s game of Wordplay', () => {
  let game;
  beforeAll(async () => {
    const clubId = (await sendToClub(ann, 'createClub', { name: 'Owls' })).id;
    await sendToClub(ann, 'addClubCategory', { clubId, category: 'Films' });
    await sendToClub(ann, 'addClubPuzzles', { clubId, category: 'Films', text: 'Nosferatu\nMetropolis' });
    game = await startFriendly([ann, bo, cy], { club: clubId, wordplay: { puzzlesSetBy: 'HOUSE' } });
    await eventually(async () => expect(await game.types()).toContain('PuzzleSet'));
  });

  it('has a chain that a player can follow through what is secret from them', async () => {
    const fields = 'version type body at schemaVersion commandId commandName sender salt sealedDigest hash';
    const { nodes } = (await bo.query(`{ game(id: "${game.id}") { events { nodes { ${fields} } } } }`)).game
      .events;
    const seen = nodes.map((event) => ({ ...event, at: Date.parse(event.at) }));
    expect(seen.filter(({ sealedDigest }) => sealedDigest).map(({ body }) => body)).toEqual([
      null,
      null,
      null,
    ]);
    expect(extendChain(game.id, [], seen)).toEqual({ chain: seen, fault: null });
  });

  it('reveals the puzzle that was played and none of the club’s others, and says what that leaves unchecked', async () => {
    await game.send(bo, 'resign');
    await game.send(cy, 'resign');
    const { text } = await recordOf(game.id);
    const { answer } = JSON.parse(text).events.find(({ type }) => type === 'PuzzleSet').body;
    for (const unplayed of ['NOSFERATU', 'METROPOLIS'].filter((puzzle) => puzzle !== answer))
      expect(text).not.toContain(unplayed);
    expect(await verify(text)).toMatchObject({
      valid: true,
      rounds: [{ moderator: 'house', playOff: false }],
      unchecked: [{ code: 'list', message: expect.stringContaining(answer) }],
    });
  });
});

describe('checking the whole ledger', () => {
  const database = () => server.running.get(Database);
  const sql = (text, values = []) => database().pool.query(text, values);
  const audit = () => server.running.get(LedgerAudit).run();

  it('passes what the server wrote, changes nothing, and leaves the key as it was', async () => {
    const key = await fingerprint();
    await server.running.get(Projections).caughtUp();
    // A read model that has fallen behind is not wrong, and a check must not move it on.
    await sql(`DELETE FROM "Game"; DELETE FROM "Checkpoint" WHERE "id" = 'projection/games'`);
    await server.stop();
    const stored = () =>
      withPool(
        server.location,
        async (pool) =>
          (
            await pool.query(
              `SELECT (SELECT count(*) FROM "Event") AS events, (SELECT count(*) FROM "Game") AS games, (SELECT json_agg(c ORDER BY "id") FROM "Checkpoint" c) AS checkpoints`,
            )
          ).rows,
      );
    const before = await stored();
    expect(await verifyLedger(server.location)).toMatchObject({
      valid: true,
      faults: [],
      games: 3,
      events: Number(before[0].events),
    });
    expect(await stored()).toEqual(before);
    await server.startAgain();
    expect(await fingerprint()).toBe(key);
  });

  it('finds a changed row, a missing one and an extra one', async () => {
    const [changed, renamed] = [(await finishedGame()).id, (await finishedGame()).id];
    await server.running.get(Projections).caughtUp();
    await sql(`UPDATE "Game" SET "status" = 'playing' WHERE "id" = $1`, [changed]);
    await sql(`UPDATE "Game" SET "id" = 'invented' WHERE "id" = $1`, [renamed]);
    expect((await audit()).faults.map(({ message }) => message).sort()).toEqual([
      `The row ${changed} of the table Game differs from what the events give, in status.`,
      'The table Game has a row invented, which the events do not give.',
      `The table Game lacks the row ${renamed}, which the events give.`,
    ]);
    await server.running.get(Projections).rebuild();
    expect((await audit()).valid).toBe(true);
  });

  it('finds a changed event, a forged roll that was hashed afresh, and an event taken out', async () => {
    const [changed, forged, cut] = [await finishedGame(), await finishedGame(), await finishedGame()].map(
      ({ id }) => `game/${id}`,
    );
    const loaded = (body) => ({ ...body, faces: 'WXYZAERDS' });
    await forgeEvent(database().pool, changed, 'DiceRolled', loaded, { rehash: false });
    const { version } = await forgeEvent(database().pool, forged, 'DiceRolled', loaded);
    const taken = await forgeEvent(database().pool, cut, 'DiceRolled', () => null);

    const { valid, faults } = await audit();
    expect([valid, faults.length]).toEqual([false, 4]);
    expect(faults).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ stream: changed, event: version, code: 'broken-chain' }),
        expect.objectContaining({ stream: forged, event: version, code: 'against-the-rules' }),
        expect.objectContaining({ stream: cut, event: version, code: 'broken-chain' }),
        expect.objectContaining({
          code: 'gap',
          message: `The ledger has no event at position ${taken.position}.`,
        }),
      ]),
    );
  });
});
