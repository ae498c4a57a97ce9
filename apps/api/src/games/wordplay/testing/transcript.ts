import { randomUUID } from 'node:crypto';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { housePuzzles } from '@spellkeeper/wordplay/house';
import { getNamedType, isLeafType } from 'graphql';
import { argumentsOf, selectEveryField } from '../../../testing/every-field';
import { gameMutation } from '../../../testing/friendly';
import { startRehearsed } from './rehearsal';
import { ANSWERS } from './twins';

/** Hashes over a salt or a time, the seed's commitment, and places in the ledger. Any other hash has to match. */
const BOUND_TO_DIFFER = [
  'hash',
  'bodyDigest',
  'sealedDigest',
  'salt',
  'commitment',
  'at',
  'deadline',
  'cursor',
  'endCursor',
  'commandId',
  // A player's is made from their name, and each game has guests of its own.
  'address',
  // Counts of the whole ledger's events and jobs.
  'operations',
];

export function withoutIdsAndTimes(transcript, ids: string[], otherKeys: string[] = []) {
  const differing = [...BOUND_TO_DIFFER, ...otherKeys];
  const text = JSON.stringify(transcript, (key, value) =>
    differing.includes(key) && value !== null ? key : value,
  );
  const anonymous = ids.reduce((rest, id, place) => rest.replaceAll(id, `id-${place}`), text);
  return JSON.parse(anonymous.replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'time'));
}

async function askEveryQuery(schema, client, known, passedOver: string[]) {
  // The game goes first, so that each type is explored by the way that is sure to lead to this game.
  const { game, ...others } = schema.getQueryType().getFields();
  const expanded = new Set(passedOver.map((name) => schema.getType(name)));
  const queries = [game, ...Object.values(others)].flatMap((field) => {
    const asked = field.name + argumentsOf(field, known);
    if (isLeafType(getNamedType(field.type))) return `{ ${asked} }`;
    return selectEveryField(schema, field.type, known, expanded).map(
      (selection) => `{ ${asked} { ${selection} } }`,
    );
  });
  // With the id as a variable, the server checks each text once for all the games.
  const id = JSON.stringify(known.id);
  return Promise.all(
    queries.map((query) =>
      query.includes(id)
        ? client.request(`query ($id: ID!) ${query.replaceAll(id, '$id')}`, { id: known.id })
        : client.request(query),
    ),
  );
}

/** Moves that are sure to be refused, whose refusals might tell of the puzzle or of another's rack. */
async function probe(client, game, step, ownRack) {
  const attempts = [
    ...[...'ABSP'].filter((letter) => !ownRack.includes(letter)).map((letter) => ['offerLetter', { letter }]),
    ...ANSWERS.map((text) => ['setPuzzle', { category: 'Places', text }]),
    ['throwDie', { step: step - 1 }],
  ];
  return Promise.all(
    attempts.map(([name, details]) =>
      client.request(gameMutation(name), { commandId: randomUUID(), game: game.id, step, ...details }),
    ),
  );
}

/** Plays an opening through the API, and gives all that one watcher, a seat or a client, could learn meanwhile. */
export async function transcriptOf({ server, board, moderator }, opening, watcher, passedOver: string[]) {
  const { game, clients, ids } = await startRehearsed(server, board, opening);
  const { schema } = server.running.get(GraphQLSchemaHost);
  const client = clients[watcher] ?? watcher;
  const known = { id: game.id, game: game.id, hash: housePuzzles.hash, category: 'Places' };
  // The league that lies beyond the game's board is left to the queries.
  const everythingIn = (type) =>
    selectEveryField(schema, schema.getType(type), known, new Set([schema.getType('Board')]));
  const transcript = { updates: [], receipts: [], refusals: [], queries: [] };

  const feeds = everythingIn('GameUpdate').map((selection) =>
    client.iterate(`subscription ($game: ID!) { gameUpdates(game: $game) { ${selection} } }`, {
      game: game.id,
    }),
  );
  const listen = async () =>
    transcript.updates.push(...(await Promise.all(feeds.map(async (feed) => (await feed.next()).value))));
  await listen();

  for (const { by, mutation, details, racks } of opening.moves) {
    const mover = clients[by] ?? moderator;
    const { step } = await game.read();
    if (mutation === 'offerLetter')
      transcript.refusals.push(...(await probe(client, game, step, racks[watcher] ?? '')));
    const variables = { commandId: randomUUID(), game: game.id, step, ...details };
    expect(await mover.send(gameMutation(mutation), variables)).toHaveProperty('version');
    // Sent again, a command gets its first answer, so each part of the receipt can be asked for in turn.
    for (const selection of mover === client ? everythingIn('GameCommandResult') : [])
      transcript.receipts.push(await mover.request(gameMutation(mutation, selection), variables));
    await listen();
  }
  transcript.queries = await askEveryQuery(schema, client, known, passedOver);
  await Promise.all(feeds.map((feed) => feed.return()));

  // A selection that the server would not run would look alike in any two games.
  const replies = Object.values(transcript).flat();
  expect(replies.filter((reply) => !('data' in reply))).toEqual([]);
  // So would the fields that an error in their neighbour took with it.
  expect(replies.flatMap(({ errors }) => errors ?? []).filter(({ path }) => path?.length > 1)).toEqual([]);
  expect(transcript.updates.filter(({ errors }) => errors)).toEqual([]);
  return withoutIdsAndTimes(transcript, ids);
}
