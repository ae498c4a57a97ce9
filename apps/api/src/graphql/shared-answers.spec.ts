import { startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { SharedAnswers } from './shared-answers';

let server, players, spectators;

beforeAll(async () => {
  server = await startTestServer();
  players = await Promise.all([0, 1, 2].map(() => server.client().asGuest()));
  spectators = [server.client(), server.client(), await server.client().asGuest()];
});
afterAll(() => server.close());
afterEach(() => jest.restoreAllMocks());

/** What the players and then the spectators are sent as a puzzle is set, and how many answers were made to share. */
async function watchPuzzleBeingSet(selection: string) {
  const game = await startFriendly(players, { wordplay: {} });
  const after = (await game.read()).version - 1;
  const query = `subscription { gameUpdates(game: "${game.id}", after: ${after}) { ${selection} } }`;
  const feeds = [...players, ...spectators].map((client) => client.iterate(query));
  await Promise.all(feeds.map((feed) => feed.next()));

  let made = 0;
  const { get } = SharedAnswers.prototype;
  jest.spyOn(SharedAnswers.prototype, 'get').mockImplementation(function (message, execute) {
    return get.call(this, message, () => (made++, execute()));
  });
  const [moderator] = await game.order();
  const receipt = await game.send(moderator, 'setPuzzle', { category: 'Places', text: 'Lake District' });
  expect(receipt).toHaveProperty('version');
  const updates = await Promise.all(feeds.map(async (feed) => (await feed.next()).value.data.gameUpdates));
  return { updates, made };
}

it('makes an update once for each view, and gives each viewer only their own secrets', async () => {
  const { updates, made } = await watchPuzzleBeingSet('events { type salt }');
  const secrets = updates.map(({ events }) => events.flatMap(({ salt }) => salt ?? []));
  expect(secrets.map(({ length }) => length)).toEqual([1, 1, 1, 0, 0, 0]);
  expect(new Set(secrets.flat()).size).toBe(3);
  expect(made).toBe(4);
});

it('shares nothing that depends on who is looking', async () => {
  const { updates, made } = await watchPuzzleBeingSet('game { viewer { seat } }');
  expect(updates.map(({ game }) => game.viewer.seat)).toEqual([0, 1, 2, null, null, null]);
  expect(made).toBe(0);
});

// The site asks a receipt only for its version, and would otherwise have to fetch each move's events.
it('sends the mover an update ahead of the receipt', async () => {
  const game = await startFriendly(players);
  const [mover] = await game.order();
  const { version, step } = await game.read();
  const feed = mover.iterate(
    `subscription { gameUpdates(game: "${game.id}", after: ${version - 1}) { version } }`,
  );
  await feed.next();
  const roll = `mutation { rollDice(commandId: "first", game: "${game.id}", step: ${step}) { __typename } }`;
  const first = await Promise.race([mover.iterate(roll).next(), feed.next()]);
  expect(first.value.data).toEqual({ gameUpdates: { version: version + 1 } });
});
