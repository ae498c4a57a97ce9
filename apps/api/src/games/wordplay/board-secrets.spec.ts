import { GraphQLSchemaHost } from '@nestjs/graphql';
import { wordplay } from '@spellkeeper/wordplay';
import { follow, setUpLeague, signUp } from '../../leagues/testing/league-script';
import { eventually } from '../../testing/eventually';
import { selectEveryField } from '../../testing/every-field';
import { gameAt } from '../../testing/friendly';
import { ignoreOutages } from '../../testing/ignore-outages';
import { startTestServer } from '../../testing/test-server';
import { GameMaker } from '../game-maker';
import { VALUES } from './testing/rehearsal';
import { withoutIdsAndTimes } from './testing/transcript';
import { findTwins } from './testing/twins';

/** The first fixture is B against C, and A moderates it. */
const SEATS = ['B1', 'C1', 'B2', 'C2'];
const SIDES = [0, 1, 0, 1];

let server, cast;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), `A1 ${SEATS.join(' ')}`);
});
beforeEach(() => ignoreOutages(server));
afterEach(() => jest.restoreAllMocks());
afterAll(() => server.close());

/** A league whose first board has played a rehearsed opening, with the position at which that board was waiting. */
async function leagueAfter({ seed, options, moves }) {
  const wordplay = { tileSet: options.tileSet, puzzlesSetBy: options.puzzlesSetBy.toUpperCase() };
  const league = await setUpLeague(cast, 'ABC', { boardGroups: [{ wordplay, boards: 1 }] });
  await league.start();
  // Only a sample's seed can be chosen.
  const maker = server.running.get(GameMaker);
  const choosing = jest
    .spyOn(maker, 'create')
    .mockImplementation((transaction, id, game) =>
      GameMaker.prototype.create.call(maker, transaction, id, { ...game, sample: true, seed }),
    );
  const fixture = await league.seat(1);
  choosing.mockRestore();
  const { position } = await league.read();

  const clients = SEATS.map((name) => cast[name]);
  const game = gameAt(fixture.boards[0].game.id, clients);
  for (const [seat, client] of clients.entries())
    await game.send(client, 'joinGame', { value: VALUES[seat] });
  for (const { by, mutation, details } of moves) {
    expect(await game.send(clients[by] ?? cast.A1, mutation, details)).toHaveProperty('version');
  }
  await eventually(async () => expect(await league.read()).toMatchObject({ onlyPaceCanChange: true }));
  return { league, fixture, position };
}

/** All that the season, its fixture and its subscription tell one person, in the middle of a round. */
async function seasonSeenBy(client, opening) {
  const { league, fixture, position } = await leagueAfter(opening);
  const { schema } = server.running.get(GraphQLSchemaHost);
  // These lead on to the earlier leagues of the same people.
  const everythingIn = (type) =>
    selectEveryField(
      schema,
      schema.getType(type),
      {},
      new Set(['Player', 'Team'].map((name) => schema.getType(name))),
    );
  const ask = (root, type) =>
    Promise.all(everythingIn(type).map((fields) => client.request(`{ ${root} { ${fields} } }`)));
  const hear = async (fields) => {
    for await (const update of follow(client, league.seasonId, position, fields)) return update;
  };
  const seen = {
    season: await ask(`season(id: "${league.seasonId}")`, 'Season'),
    fixture: await ask(`fixture(id: "${fixture.id}")`, 'Fixture'),
    updates: await Promise.all(everythingIn('Season').map(hear)),
  };
  for (const replies of Object.values(seen)) {
    expect(replies.flatMap(({ errors }) => errors ?? [])).toEqual([]);
    expect(JSON.stringify(replies)).toContain('"WordplayRound"');
    expect(JSON.stringify(replies)).toContain('"type":"PuzzleSet"');
  }
  return withoutIdsAndTimes(seen, [league.seasonId, league.id], ['id', 'address', 'position', 'tableCode']);
}

async function twinsSeenBy(name, viewer, puzzlesSetBy) {
  const [one, other] = findTwins(viewer, puzzlesSetBy, SIDES);
  return [await seasonSeenBy(cast[name], one), await seasonSeenBy(cast[name], other)];
}

describe('two seasons whose boards differ only in what a viewer may not know look the same', () => {
  it.each([
    ['the organiser', 'organiser', null, 'moderator'],
    ['the Moderator', 'A1', 'moderator', 'players'],
    ['the Moderator, who set the puzzle', 'A1', 'moderator', 'moderator'],
  ])('to %s', async (_, name, viewer, puzzlesSetBy) => {
    const [one, other] = await twinsSeenBy(name, viewer, puzzlesSetBy);
    expect(one).toEqual(other);
  });

  it('unless the filter is broken', async () => {
    jest.spyOn(wordplay, 'mayRead').mockReturnValue(true);
    const [one, other] = await twinsSeenBy('organiser', null, 'moderator');
    for (const way of ['season', 'fixture', 'updates']) expect(one[way]).not.toEqual(other[way]);
  });
});
