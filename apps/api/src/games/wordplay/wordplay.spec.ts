import { DEFAULT_OPTIONS } from '@spellkeeper/wordplay';
import { send as sendToClub } from '../../clubs/testing/operations';
import { eventually } from '../../testing/eventually';
import { createFriendly, gameAt, startFriendly } from '../../testing/friendly';
import { startTestServer } from '../../testing/test-server';
import { findTiedGame, startRehearsed } from './testing/rehearsal';

let server, clients;

beforeAll(async () => {
  server = await startTestServer();
  clients = await Promise.all([0, 1, 2].map(() => server.client().asGuest()));
});
afterAll(() => server.close());

const VIEW = `query ($id: ID!) { game(id: $id) { status version step turn { seats } seats { won } view { ... on WordplayView {
  options phase rack answer allowedCategories may { setPuzzle throwDie offerLetter } nextRound { moderator { kind seat } }
  round { seat pips category lines { text } setBy { kind seat } } rounds { answer category playOff winners outcome }
} } } }`;

const look = async (game, client = clients[0]) => (await client.query(VIEW, { id: game.id })).game;
const suggestions = async (game, client, category) =>
  (
    await client.query(`{ puzzleSuggestions(game: "${game.id}", category: "${category}") { answer } }`)
  ).puzzleSuggestions.map(({ answer }) => answer);

/** A game whose first puzzle is about to be set, and its players from that round's Moderator on. */
async function threePlayers(wordplay = {}) {
  const game = await startFriendly(clients, { wordplay });
  const [first] = (await look(game)).turn.seats;
  return [game, ...[0, 1, 2].map((after) => clients[(first + after) % 3])];
}

it('answers each mistake with a sentence that names its cause, and changes nothing', async () => {
  const [game, moderator, first, second] = await threePlayers();
  async function refused(client, mutation, variables, message) {
    const before = await look(game, client);
    expect(await game.send(client, mutation, variables)).toMatchObject({
      message: expect.stringContaining(message),
    });
    expect(await look(game, client)).toEqual(before);
  }
  await refused(moderator, 'setPuzzle', { category: 'Places', text: 'Route 66' }, 'digit 6');
  await refused(moderator, 'setPuzzle', { category: 'Places', text: 'Kentucky' }, '2 Ks');
  await refused(first, 'setPuzzle', { category: 'Places', text: 'Texas' }, 'not your turn to set');
  await game.send(moderator, 'setPuzzle', { category: 'Countries', text: 'São  Tomé' });
  expect((await look(game, moderator)).view).toMatchObject({
    answer: 'SAO TOME',
    round: { lines: [{ text: '___ ____' }], setBy: { kind: 'PLAYERS' } },
  });

  await game.send(first, 'throwDie');
  const { rack } = (await look(game, first)).view;
  const missing = [...'QZJXKVW'].find((letter) => !rack.includes(letter));
  await refused(first, 'offerLetter', { letter: missing }, `no ${missing} on your rack`);
  await refused(
    second,
    'offerLetter',
    { letter: (await look(game, second)).view.rack[0] },
    'another player’s go',
  );
  await refused(moderator, 'offerLetter', { letter: 'S' }, 'the Moderator does not guess');
  await refused(first, 'rollDice', {}, 'not a move in Wordplay');
  await refused(await server.client().asGuest(), 'offerLetter', { letter: 'S' }, 'watching');
  const { events } = await game.send(first, 'offerLetter', { letter: rack[0] });
  expect(events.map(({ type }) => type)).toEqual(['LetterOffered', 'TilesDrawn', 'TurnBegan']);
});

it.each([
  [{ people: 2, wordplay: {} }, '3 to 12 players'],
  [{ people: 3, wordplay: { turnsAsModerator: 4 } }, '1, 2 or 3'],
  [{ people: 3, wordplay: { puzzlesSetBy: 'MODERATOR' } }, 'only a league board'],
  [{ people: 3, wordplay: { tileSet: { A: 50, B: 50 } } }, 'too few of the house puzzles'],
])('refuses the friendly %j', async (input, words) =>
  expect((await createFriendly(clients[0], input)).message).toContain(words),
);

it('suggests fresh puzzles to the Moderator, and to nobody else', async () => {
  const [game, moderator, guesser] = await threePlayers();
  const ideas = await suggestions(game, moderator, 'animals');
  expect(ideas).toHaveLength(6);
  expect(await suggestions(game, moderator, 'Animals')).not.toEqual(ideas);
  expect(await suggestions(game, guesser, 'Animals')).toEqual([]);
  expect(await game.send(moderator, 'setPuzzle', { category: 'Animals', text: ideas[0] })).toHaveProperty(
    'version',
  );
});

it('lets one person play with two bots to the end', async () => {
  const [person] = clients;
  const created = await createFriendly(person, { people: 1, bots: 2, wordplay: { turnsAsModerator: 1 } });
  const game = gameAt(created.game.id, [person]);
  await game.join(person);
  for (;;) {
    const { status, step, view } = await eventually(async () => {
      const seen = await look(game);
      expect(seen.status === 'FINISHED' || seen.turn.seats.includes(0)).toBe(true);
      return seen;
    });
    if (status === 'FINISHED') break;
    const [mutation] = Object.entries(view.may).find(([, allowed]) => allowed);
    const details = { step, category: view.allowedCategories[0], letter: view.rack[0] };
    expect(await game.send(person, mutation, details)).toHaveProperty('version');
  }
  const { seats, view } = await look(game);
  expect(view.rounds.filter(({ playOff }) => !playOff)).toMatchObject(Array(3).fill({ outcome: 'WON' }));
  expect(seats.filter(({ won }) => won)).toHaveLength(1);
});

it('has a tied game played off by the house’s job, to a winner', async () => {
  const options = { ...DEFAULT_OPTIONS, turnsAsModerator: 1 };
  const { seed, moves } = findTiedGame(options);
  const { game, clients: players } = await startRehearsed(server, null, { seed, options });
  for (const { by, step, mutation, details } of moves) {
    await eventually(async () => expect((await look(game)).step).toBe(step));
    expect(await game.send(players[by], mutation, { step, ...details })).toHaveProperty('version');
  }
  const { status, seats, view } = await look(game);
  expect(status).toBe('FINISHED');
  expect(view.rounds.map(({ playOff }) => playOff)).toEqual([false, false, false, true]);
  expect(seats[view.rounds[3].winners[0]].won).toBe(true);
  const { events } = (
    await clients[0].query(`{ game(id: "${game.id}") { events { nodes { type sender } } } }`)
  ).game;
  expect(events.nodes.filter(({ type }) => type === 'PlayOffRoundCalled')).toMatchObject([
    { sender: 'system' },
  ]);
});

describe('a club’s puzzles', () => {
  let secretary, player, clubId;
  const change = (client, mutation, details) => sendToClub(client, mutation, { clubId, ...details });

  beforeAll(async () => {
    [secretary, player] = await Promise.all(['Sue', 'Pat'].map((name) => server.client().asMember(name)));
    clubId = (await sendToClub(secretary, 'createClub', { name: 'Owls' })).id;
    const { invitations } = await change(secretary, 'createTeam', { name: 'Firsts' });
    await sendToClub(player, 'joinTeam', { token: invitations.playerToken });
    await change(secretary, 'addClubCategory', { category: 'Films' });
    await change(secretary, 'addClubPuzzles', { category: 'films', text: 'Jaws\nAmélie' });
  });

  it('are the secretary’s to change and to list', async () => {
    const read = async (client) =>
      (await client.query('{ club(address: "owls") { categories puzzles { answer } } }')).club;
    expect(await change(player, 'addClubPuzzles', { category: 'Films', text: 'Alien' })).toEqual({
      code: 'forbidden',
    });
    expect(await read(player)).toEqual({ categories: ['Films'], puzzles: null });
    expect((await read(secretary)).puzzles).toEqual([{ answer: 'JAWS' }, { answer: 'AMELIE' }]);
  });

  it('can be named only by its own people', async () => {
    const input = { people: 3, club: clubId, wordplay: {} };
    expect(await createFriendly(clients[0], input)).toMatchObject({ code: 'not-in-club' });
    expect(await createFriendly(secretary, input)).toHaveProperty('version');
  });

  it('are pinned by a game, which no later change touches', async () => {
    const players = [player, clients[1], clients[2]];
    const game = await startFriendly(players, {
      club: clubId,
      wordplay: { addedCategories: ['FILMS', 'Rivers'] },
    });
    expect(await change(secretary, 'removeClubCategory', { category: 'Films' })).toHaveProperty('id');
    const [moderator] = await game.order();
    expect((await look(game)).view.options.addedCategories).toEqual(['Films', 'Rivers']);
    expect((await suggestions(game, moderator, 'Films')).sort()).toEqual(['AMELIE', 'JAWS']);
    await game.send(moderator, 'setPuzzle', { category: 'Films' });
    expect((await look(game, moderator)).view.answer).toMatch(/^(AMELIE|JAWS)$/);
  });

  it('add their categories to as many of a game’s own as it may have', async () => {
    await change(secretary, 'addClubCategory', { category: 'Songs' });
    const addedCategories = Array.from({ length: 50 }, (_, n) => `Topic ${n}`);
    const { events } = await createFriendly(player, {
      people: 3,
      club: clubId,
      wordplay: { addedCategories },
    });
    expect(events[0].body.options.addedCategories).toEqual(['Songs', ...addedCategories]);
  });

  it('are pinned under a hash that cannot be worked out from them', async () => {
    const pin = async () =>
      (await createFriendly(player, { people: 3, club: clubId, wordplay: {} })).events[0].body.wordLists
        .clubPuzzles;
    expect(await pin()).not.toBe(await pin());
  });

  it('are not served by their hash, as a dictionary is', async () => {
    await change(secretary, 'addClubPuzzles', { category: 'Things', text: 'Teapot' });
    const { game } = await createFriendly(player, { people: 3, club: clubId, wordplay: {} });
    const { wordLists } = (await player.query(`{ game(id: "${game.id}") { wordLists { name hash } } }`)).game;
    expect(wordLists.map(({ name }) => name)).toEqual(['housePuzzles', 'clubPuzzles']);
    for (const { hash } of wordLists) {
      expect((await fetch(`${player.url}/api/word-lists/${hash}?game=${game.id}`)).status).toBe(404);
    }
  });
});
