import { commitTo, createChance } from '@spellkeeper/chance';
import { CHAIN_START, chainHash, sha256 } from '@spellkeeper/digest';
import { STANDARD_DICE } from '@spellkeeper/wxyzaerds';
import { eventually } from '../testing/eventually';
import { createFriendly, gameAt, gameMutation, loadedDice, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';

let server, ann, bob, cat;
const wandDog = { wxyzaerds: { diceSet: loadedDice('WANDOGQQQ') } };

beforeAll(async () => {
  server = await startTestServer();
  [ann, bob, cat] = await Promise.all([0, 1, 2].map(() => server.client().asGuest()));
});
afterAll(() => server.close());

it('plays a friendly from its link to its result', async () => {
  const game = await startFriendly([ann, bob], { wxyzaerds: { ...wandDog.wxyzaerds, hands: 1 } });
  const [first] = await game.order();
  await game.send(first, 'rollDice');
  await game.send(first, 'rerollCobra');
  await game.send(first, 'rerollLetters', { dice: [7, 8] });
  await game.send(first, 'submitHand', { layout: { text: 'WAND/...O/...G' } });
  await game.pass();

  expect((await game.types()).filter((type) => type !== 'TurnBegan').slice(5)).toEqual([
    'ProvidenceRolled',
    'DiceRolled',
    'CobraRerolled',
    'LettersRerolled',
    'HandSubmitted',
    'DieAdded',
    'DiceRolled',
    'HandSubmitted',
    'TalliesCounted',
    'GameEnded',
  ]);
  const { status, seats, viewer } = await game.read(first);
  expect(status).toBe('FINISHED');
  expect(seats[viewer.seat]).toMatchObject({ score: 21, rank: 1, won: true });
  expect(seats[1 - viewer.seat]).toMatchObject({ score: 0, rank: 2, won: false });
});

it('gives a finished game one rematch, which only its players offer and find', async () => {
  const game = await startFriendly([ann, bob]);
  const offer = (client) => createFriendly(client, { rematchOf: game.id });
  const foundBy = async (client) =>
    (await client.query(`{ game(id: "${game.id}") { rematch { id } } }`)).game.rematch;
  expect(await offer(ann)).toMatchObject({ code: 'no-rematch' });
  await game.send(bob, 'resign');
  expect(await offer(cat)).toMatchObject({ code: 'no-rematch' });
  expect(await foundBy(bob)).toBeNull();

  const following = `subscription { rematchChanged(game: "${game.id}") { id } }`;
  expect((await cat.iterate(following).next()).value.errors[0].message).toMatch(/^Only a player/);
  const heard = bob.iterate(following).next();

  const answers = await Promise.all([ann, bob].map(offer));
  expect(answers.flatMap(({ code }) => code ?? [])).toEqual(['rematch-offered']);
  const rematch = answers.find(({ code }) => !code).game;
  expect(await Promise.all([ann, bob, cat].map(foundBy))).toEqual([rematch, rematch, null]);
  expect((await heard).value.data.rematchChanged).toEqual(rematch);
});

it('lets anyone follow the chain, and recompute a roll once the seed is revealed', async () => {
  const game = await startFriendly([ann, bob]);
  await game.pass();
  expect((await game.read()).seed).toBeNull();
  await game.send(bob, 'resign');

  const { game: seen } = await server.client().query(
    `query ($id: ID!) { game(id: $id) { seed commitment
      events { nodes { version type schemaVersion commandId commandName sender at body bodyDigest hash } } } }`,
    { id: game.id },
  );
  const events = seen.events.nodes;
  events.forEach((event, index) => {
    const header = { ...event, stream: `game/${game.id}`, at: Date.parse(event.at) };
    expect(chainHash(events[index - 1]?.hash ?? CHAIN_START, header, event.bodyDigest)).toBe(event.hash);
  });
  expect(commitTo(seen.seed)).toBe(seen.commitment);
  const bodies = (type) => events.filter((event) => event.type === type).map(({ body }) => body);
  const chance = createChance(
    seen.seed,
    bodies('PlayerReady').map(({ value }) => value),
  );
  const [{ seat, faces }] = bodies('DiceRolled');
  const drawn = STANDARD_DICE.dice.map((die, n) =>
    chance.pick(`hand-1/seat-${seat}/roll/die-${n}`, die.faces),
  );
  expect(faces).toBe(drawn.join(''));
});

it('serves the house’s word lists to anyone, to be cached for ever', async () => {
  const { id } = await startFriendly([ann]);
  const { game } = await ann.query('query ($id: ID!) { game(id: $id) { wordLists { name hash } } }', { id });
  expect(game.wordLists.map(({ name }) => name)).toEqual(['dictionary', 'wizardWords']);
  const get = (hash, encoding = 'gzip') =>
    fetch(`${server.running.url}/api/word-lists/${hash}`, { headers: { 'accept-encoding': encoding } });
  const [{ hash }] = game.wordLists;
  const [response, plain] = [await get(hash), await get(hash, 'identity')];
  expect([sha256(await response.text()), sha256(await plain.text())]).toEqual([hash, hash]);
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect((await get(`${hash}?game=${id}`)).url).toBe(response.url);
  expect((await get('0'.repeat(64))).headers.get('cache-control')).toBe('no-store');
});

describe('bad input gets its cause, and changes nothing', () => {
  let game, mover, other;
  beforeAll(async () => {
    game = await startFriendly([ann, bob], wandDog);
    [mover, other] = await game.order();
    await game.send(mover, 'rollDice');
    await game.send(mover, 'rerollCobra');
  });

  const lay = (text) => ({ layout: { text } });
  it.each([
    ['a move out of turn', () => game.send(other, 'submitHand', lay('DOG')), /another player’s hand/],
    ['a letter that was not rolled', () => game.send(mover, 'submitHand', lay('CAT')), /\bC\b/],
    ['a die that was not rolled', () => game.send(mover, 'rerollLetters', { dice: [17] }), /not .*roll/],
    ['an unknown word', () => game.send(mover, 'submitHand', lay('DGO')), /DGO/],
    ['a second Cobra re-roll', () => game.send(mover, 'rerollCobra'), /one Cobra re-roll/],
    [
      'a move from a tab that is behind',
      () => game.send(mover, 'submitHand', { ...lay('DOG'), step: 0 }),
      /another tab/,
    ],
    ['a spectator’s move', () => game.send(cat, 'submitHand', lay('DOG')), /watching/],
    ['a spectator’s resignation', () => game.send(cat, 'resign'), /watching/],
    ['a move when signed out', () => game.send(server.client(), 'rollDice'), /Sign in/],
    ['a third player', () => game.join(cat), /seat .* taken/],
    ['a player starting the game', () => game.send(ann, 'startGame'), /Moderator/],
    ['cancelling once started', () => game.send(ann, 'cancelGame'), /has started/],
    ['cancelling another’s game', () => game.send(bob, 'cancelGame'), /who created/],
    ['a game that does not exist', () => game.send(ann, 'rollDice', { game: 'no-such' }), /no such game/],
    ['starting one that does not exist', () => game.send(ann, 'startGame', { game: 'none' }), /no such game/],
    ['thirteen players', () => createFriendly(ann, { people: 2, bots: 11 }), /at most 12/],
    ['a billion players', () => createFriendly(ann, { people: 1e9 }), /at most 12/],
    ['55 hands', () => createFriendly(ann, { wxyzaerds: { hands: 55 } }), /1 to 54 hands/],
    [
      'a clock of no time',
      () => createFriendly(ann, { clock: { per: 'HAND', seconds: 0 } }),
      /at least 5 seconds/,
    ],
  ])('%s', async (_, send, sentence) => {
    const before = await game.read();
    expect(await send()).toEqual({
      code: expect.stringMatching(/^[a-z-]+$/),
      message: expect.stringMatching(sentence),
    });
    expect(await game.read()).toEqual(before);
  });
});

it('rolls once for a double click, and gives a retry the same dice', async () => {
  const game = await startFriendly([ann]);
  const { step } = await game.read();
  const roll = (commandId) => ann.send(gameMutation('rollDice'), { game: game.id, step, commandId });
  const answers = await Promise.all(['click-1', 'click-2'].map(roll));
  expect(answers.map(({ code }) => code ?? 'ok').sort()).toEqual(['ok', 'stale-move']);
  const winner = answers.findIndex(({ code }) => !code);
  await game.send(ann, 'rerollCobra');
  expect(await roll(`click-${winner + 1}`)).toEqual(answers[winner]);
});

it('creates one game for a request that is sent twice', async () => {
  const [one, other] = await Promise.all([0, 1].map(() => createFriendly(cat, {}, { commandId: 'twice' })));
  expect(one).toEqual(other);
  await gameAt(one.game.id, [cat]).send(cat, 'cancelGame');
});

it('lets a guest leave a friendly that has not started, but not its host', async () => {
  const game = gameAt((await createFriendly(ann, { people: 3 })).game.id, [ann]);
  await game.join(cat);
  expect(await game.send(ann, 'leaveGame')).toMatchObject({ code: 'host-stays' });
  expect(await game.send(cat, 'leaveGame')).toMatchObject({ events: [{ type: 'SeatLeft' }] });
  expect((await cat.query('{ viewer { games { nodes { id } } } }')).viewer.games.nodes).toEqual([]);
});

it('takes every house rule', async () => {
  const table = Object.fromEntries([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [letter, 2]));
  const pinned = async (wxyzaerds) => (await createFriendly(ann, { wxyzaerds })).events[0].body.options;
  const plain = {
    hands: 3,
    poolGrows: false,
    shortestWord: 2,
    claims: false,
    startingPool: [0, 1, 2, 3, 4, 9, 10, 11, 12],
  };
  expect(
    await pinned({ ...plain, letterReroll: 'EXACTLY', ties: 'STAND', letterValues: { source: 'TWO_DICE' } }),
  ).toMatchObject({
    ...plain,
    letterReroll: 'exactly',
    ties: 'stand',
    letterValues: 'two-dice',
  });
  expect(await pinned({ hands: null, letterValues: { table } })).toMatchObject({
    hands: 27,
    letterValues: table,
  });
});

it('stops the clock for a claim, which holds once the opponent accepts it', async () => {
  const game = await startFriendly([ann, bob], wandDog);
  const [mover, other] = await game.order();
  await game.send(mover, 'rollDice');
  await game.send(mover, 'submitHand', {
    layout: { text: 'QOG' },
    claim: { word: 'QOG', as: 'WIZARD_WORD' },
  });
  expect((await game.read()).turn.kind).toBe('DECISION');
  await game.send(other, 'answerClaim', { accept: true });
  expect((await game.read()).view.sheet).toMatchObject([{ points: 9 }]);
});

it('has bots play their turns, and fills an empty seat with one', async () => {
  const created = await createFriendly(ann, { people: 2, bots: 1, wxyzaerds: { hands: 2, ties: 'STAND' } });
  const game = gameAt(created.game.id, [ann]);
  await game.send(ann, 'addBot');
  await game.join(ann);
  for (let hand = 0; hand < 2; hand++) {
    await eventually(async () => expect((await game.read()).turn.seats).toEqual([0]));
    await game.pass();
  }
  await eventually(async () => expect((await game.read()).status).toBe('FINISHED'));
  const { seats, view } = await game.read();
  expect(seats.slice(1).map(({ player }) => player)).toEqual([
    { name: 'Novice Nettle', isBot: true },
    { name: 'Novice Grimalkin', isBot: true },
  ]);
  expect(view.sheet).toHaveLength(6);
});

it('lists my games by whose turn it is, a page at a time, as soon as I have moved', async () => {
  const [dot, eve] = await Promise.all([0, 1].map(() => server.client().asGuest()));
  const list = async (client, filter, after = null) => {
    const query = `query ($filter: GameFilter!, $after: String) { viewer {
      games(filter: $filter, first: 2, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } } }`;
    const { nodes, pageInfo } = (await client.query(query, { filter, after })).viewer.games;
    const ids = nodes.map(({ id }) => id);
    return pageInfo.hasNextPage ? [...ids, ...(await list(client, filter, pageInfo.endCursor))] : ids;
  };
  const game = await startFriendly([dot, eve]);
  const [mover, other] = await game.order();
  expect([await list(mover, 'MY_TURN'), await list(mover, 'THEIR_TURN')]).toEqual([[game.id], []]);
  await game.pass();
  expect([await list(other, 'MY_TURN'), await list(mover, 'THEIR_TURN')]).toEqual([[game.id], [game.id]]);
  await game.send(dot, 'resign');
  expect([await list(eve, 'FINISHED'), await list(other, 'MY_TURN')]).toEqual([[game.id], []]);

  const ids = [game.id];
  while (ids.length < 5) ids.unshift((await startFriendly([dot])).id);
  expect(await list(dot, 'ALL')).toEqual(ids);
});

it('resumes a subscription from any version with no gap or repeat, while moves are being made', async () => {
  const game = await startFriendly([ann, bob], { wxyzaerds: { hands: 4, ties: 'STAND' } });
  const subscription = `subscription ($game: ID!, $after: Int!) {
    gameUpdates(game: $game, after: $after) { version now events { version type } game { version } } }`;
  async function watch(after) {
    const versions = [];
    for await (const { data } of server.client().iterate(subscription, { game: game.id, after })) {
      const { events, version, game: seen } = data.gameUpdates;
      versions.push(...events.map((event) => event.version));
      expect([version, Math.min(version, seen.version)]).toEqual([versions.at(-1), versions.at(-1)]);
      if (events.at(-1).type === 'GameEnded') return { after, versions };
    }
  }
  const watchers = [];
  for (let hand = 0; hand < 8; hand++) {
    watchers.push(watch(0), watch((await game.read()).version));
    await game.pass();
  }
  const all = (await game.read()).events.nodes.map(({ version }) => version);
  for (const { after, versions } of await Promise.all(watchers)) expect(versions).toEqual(all.slice(after));

  const { value } = await ann.iterate(subscription, { game: game.id, after: all.length + 1 }).next();
  expect(value.errors[0].message).toMatch(/"after" must be from 0 to/);
});
