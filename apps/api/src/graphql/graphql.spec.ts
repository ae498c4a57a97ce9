import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { Database } from '@spellkeeper/database';
import {
  buildClientSchema,
  getIntrospectionQuery,
  isUnionType,
  lexicographicSortSchema,
  printSchema,
  getNamedType,
} from 'graphql';
import WebSocket from 'ws';
import { log } from '../server/log';
import { gameMutation, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';

let server, client;

beforeAll(async () => {
  server = await startTestServer();
  client = await server.client().asGuest();
});
afterAll(() => server.close());

describe('the schema', () => {
  const served = () => server.running.get(GraphQLSchemaHost).schema;

  it('is the one in schema.graphql (run `npm run schema` after changing it)', async () => {
    const introspected = buildClientSchema(await client.query(getIntrospectionQuery({ oneOf: true })));
    expect(`${printSchema(lexicographicSortSchema(introspected))}\n`).toBe(
      await readFile('schema.graphql', 'utf8'),
    );
  });

  it('describes every type, field and enum value', () => {
    const undescribed = Object.values(served().getTypeMap())
      .filter(({ name }) => !name.startsWith('__'))
      .flatMap((type) =>
        [type, ...Object.values(type.getFields?.() ?? {}), ...(type.getValues?.() ?? [])]
          .filter(({ description }) => !description)
          .map(({ name }) => `${type.name}.${name}`),
      );
    expect(undescribed).toEqual([]);
  });

  it('has a resolver for every operation, and a typed refusal for every mutation', () => {
    const schema = served();
    const fieldsOf = (type) => Object.values(type.getFields());
    const operations = [
      schema.getQueryType(),
      schema.getMutationType(),
      schema.getSubscriptionType(),
    ].flatMap(fieldsOf);
    expect(operations.filter((field) => !field.resolve && !field.subscribe).map(({ name }) => name)).toEqual(
      [],
    );
    const canRefuse = (type) => isUnionType(type) && type.getTypes().some(({ name }) => name === 'Refusal');
    expect(fieldsOf(schema.getMutationType()).filter(({ type }) => !canRefuse(getNamedType(type)))).toEqual(
      [],
    );
  });
});

const overSocket = async (query, variables) => {
  try {
    return (await client.iterate(query, variables).next()).value;
  } catch (errors) {
    return { errors };
  }
};

describe.each([
  ['HTTP', (query, variables) => client.request(query, variables)],
  ['a WebSocket', overSocket],
])('over %s', (_, request) => {
  const nested = `{ viewer { teams { ${'club { teams { nodes { '.repeat(6)} id ${'} } } '.repeat(6)} } } }`;

  it.each([
    ['a syntax error', '{ game(', /Syntax Error/],
    ['an unknown field', '{ nothing }', /Cannot query field "nothing"/],
    [
      'too many aliases',
      `{ ${Array.from({ length: 51 }, (__, n) => `a${n}: viewer { isGuest }`).join(' ')} }`,
      /Aliases limit/,
    ],
    ['too many tokens', `{ ${'__typename '.repeat(2_001)} }`, /tokens/],
    ['too much nesting', nested, /depth limit/],
    ['nesting that would overflow the stack', '{a'.repeat(100_000), /tokens/],
    [
      'too large a page',
      '{ viewer { games(first: 101) { nodes { id } } } }',
      /"first" must be from 1 to 100/,
    ],
    ['a made-up cursor', '{ viewer { games(after: "x") { nodes { id } } } }', /cursor from an earlier page/],
    ['a missing variable', 'query ($id: ID!) { game(id: $id) { id } }', /\$id/],
  ])('names %s', async (__, query, message) => {
    const { errors } = await request(query);
    expect(errors.map((error) => error.message)).toContainEqual(expect.stringMatching(message));
  });

  it('takes a move, and refuses a layout given in both forms', async () => {
    const game = await startFriendly([client]);
    const common = { commandId: game.id, game: game.id, step: (await game.read()).step };
    expect((await request(gameMutation('rollDice'), common)).data.rollDice.events).toMatchObject([
      { type: 'DiceRolled' },
    ]);
    const { errors } = await request(gameMutation('submitHand'), {
      ...common,
      layout: { text: '', placements: [] },
    });
    expect(errors[0].message).toMatch(/exactly one/i);
  });

  it('logs a fault of the server’s, and tells the client nothing of it', async () => {
    const logged = [];
    const { error } = log;
    log.error = ({ err }) => logged.push(String(err));
    const { pool } = server.running.get(Database);
    await pool.query('ALTER TABLE "Club" RENAME TO "Mislaid"');
    const reply = await request('{ club(address: "owls") { id } }');
    await pool.query('ALTER TABLE "Mislaid" RENAME TO "Club"');
    log.error = error;
    expect(reply.errors).toEqual([
      {
        message: expect.stringMatching(/^Something went wrong/),
        path: ['club'],
        extensions: { code: 'INTERNAL_SERVER_ERROR', requestId: expect.any(String) },
      },
    ]);
    expect(logged).toEqual([expect.stringContaining('Club')]);
  });
});

it.each([
  ['too large', JSON.stringify({ query: ' '.repeat(300_000) }), 413],
  ['not JSON', '{"query":', 400],
])('refuses a body that is %s, with no stack trace', async (_, body, status) => {
  const response = await fetch(`${server.running.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  expect(response.status).toBe(status);
  expect(await response.text()).not.toMatch(/node_modules|\bat .*\(/);
});

it('gives a subscription its arguments, whether they are literals, defaults or renamed variables', async () => {
  const { id } = await startFriendly([client]);
  const firstVersion = async (...request) =>
    (await overSocket(...request)).data.gameUpdates.events[0].version;
  expect(await firstVersion(`subscription { gameUpdates(game: "${id}") { events { version } } }`)).toBe(1);
  const renamed =
    'subscription ($id: ID!, $n: Int!) { gameUpdates(game: $id, after: $n) { events { version } } }';
  expect(await firstVersion(renamed, { id, n: 2 })).toBe(3);
});

it('takes no form that another site’s page could post', async () => {
  const body = JSON.stringify({ query: '{ viewer { isGuest } }' });
  const headers = { 'content-type': 'text/plain', cookie: client.cookie };
  expect((await fetch(`${server.running.url}/graphql`, { method: 'POST', headers, body })).status).toBe(400);
});

it('opens a socket for our own pages, and not for another site’s', async () => {
  const open = (origin) =>
    new WebSocket(`${server.running.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { origin });
  const ours = open(server.running.url);
  await once(ours, 'open');
  ours.close();
  await expect(once(open('https://elsewhere.example'), 'open')).rejects.toThrow('401');
});

it('reports its health', async () => {
  const response = await fetch(`${server.running.url}/healthz`);
  expect([response.status, await response.json()]).toEqual([200, { status: 'ok' }]);
});
