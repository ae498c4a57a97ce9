import { randomUUID } from 'node:crypto';
import { Projections } from '@spellkeeper/ledger';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';
import { awkwardLeague } from '../exports/testing/awkward-league';
import { canBe } from '../privacy/blank';
import { fieldsOf, schema } from '../privacy/testing/sweep';
import { startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';
import { Allowances } from './allowances';

let server, organiser, known;

/** The way from the root to each type that has a field with arguments. */
const WAYS = {
  Career: 'player(id: "PLAYER") { career',
  Dictionary: 'league(address: "LEAGUE") { dictionary',
  Division: 'season(id: "SEASON") { division',
  Game: 'game(id: "GAME")',
  Group: 'season(id: "SEASON") { stage { groups',
  League: 'league(address: "LEAGUE")',
  Mutation: '',
  Player: 'player(id: "PLAYER")',
  Query: '',
  Round: 'season(id: "SEASON") { currentRound',
  Season: 'season(id: "SEASON")',
  Standings: 'standings',
  Subscription: '',
  Team: 'team(id: "TEAM")',
  Viewer: 'viewer',
};

beforeAll(async () => {
  server = await startTestServer();
  // One person makes more previews here than a minute allows.
  jest.spyOn(server.running.get(Allowances).dearWork, 'spend').mockReturnValue(null);
  organiser = await server.client().asMember('Olive');
  const league = await awkwardLeague(organiser);
  const game = (await startFriendly([organiser])).id;
  const {
    viewer,
    league: { dictionary },
  } = await organiser.query(
    `{ viewer { player { id } } league(address: "${league.address}") { dictionary { id } } }`,
  );
  const [team] = league.teams;
  known = {
    seasonId: league.seasonId,
    leagueId: league.id,
    address: league.address,
    fixtureId: league.fixtureId(1),
    teamId: team.id,
    clubId: team.club.id,
    dictionaryId: dictionary.id,
    playerId: viewer.player.id,
    game,
    timeZone: 'UTC',
  };
});
afterAll(() => server.close());

const USUAL = { Int: 1, Float: 1, Boolean: true, DateTime: '2031-01-01T12:00:00Z', JSON: {} };

function usual({ name, type }) {
  const named = getNamedType(type);
  if (isListType(getNullableType(type))) return [];
  if (isEnumType(named)) return named.getValues()[0].name;
  if (name === 'commandId') return randomUUID();
  if (isLeafType(named)) return USUAL[named.name] ?? known[name] ?? 'word';
  const fields = Object.values(named.getFields());
  return named.isOneOf ? { [fields[0].name]: usual(fields[0]) } : usualFor(fields);
}

const usualFor = (inputs) =>
  Object.fromEntries(inputs.filter(isRequiredArgument).map((input) => [input.name, usual(input)]));

/** For each place among some inputs, however deep, the inputs with an odd value there and usual ones elsewhere. */
function withOdd(inputs, odd, isOneOf = false) {
  const valuesOf = (given) => {
    const type = getNullableType(given);
    if (isListType(type)) return valuesOf(type.ofType).map((value) => [value]);
    return isInputObjectType(type)
      ? withOdd(Object.values(type.getFields()), odd, type.isOneOf)
      : (odd[type.name] ?? []);
  };
  return inputs.flatMap(({ name, type }) =>
    valuesOf(type).map((value) => ({ ...(!isOneOf && usualFor(inputs)), [name]: value })),
  );
}

function operationFor(type, field): string {
  const way = WAYS[type]
    .replace('PLAYER', known.playerId)
    .replace('LEAGUE', known.address)
    .replace('SEASON', known.seasonId)
    .replace('GAME', known.game)
    .replace('TEAM', known.teamId);
  const refusal = canBe(field.type, 'Refusal') ? '... on Refusal { message }' : '';
  const selection = isLeafType(getNamedType(field.type)) ? '' : `{ __typename ${refusal} }`;
  const asked = `${field.name}(${field.args.map(({ name }) => `${name}: $${name}`)}) ${selection}`;
  // An argument with a default may be left out.
  const declared = field.args.map(
    (arg) => `$${arg.name}: ${isRequiredArgument(arg) ? arg.type : getNullableType(arg.type)}`,
  );
  const inner = way
    .split('{')
    .filter(Boolean)
    .reduceRight((within, step) => `${step} { ${within} }`, asked);
  return `${WAYS[type] ? 'query' : type.toLowerCase()} (${declared}) { ${inner} }`;
}

// Signed out, a request costs no look-up of its session.
const overHttp = (query, variables) =>
  (query.includes('{ viewer {') ? organiser : server.client()).request(query, variables);
const overSocket = (...request) =>
  organiser
    .iterate(...request)
    .next()
    .then(
      ({ value }) => value,
      (errors) => ({ errors }),
    );

/** Sends each odd value to each place that takes it, and gives the replies as text. */
async function sweep(odd, ask, skipped = []) {
  const replies = [];
  for (const type of Object.keys(WAYS)) {
    if (skipped.includes(type)) continue;
    for (const field of fieldsOf(type)) {
      const query = operationFor(type, field);
      const asked = withOdd(field.args, odd).map(async (variables) => ({
        asked: `${type}.${field.name} ${JSON.stringify(variables)}`,
        reply: JSON.stringify(await ask(query, variables)),
      }));
      replies.push(...(await Promise.all(asked)));
    }
  }
  expect(replies.length).toBeGreaterThan(200);
  return replies;
}

const inEveryText = (text) => ({ ID: [text], String: [text], JSON: [{ [text]: 1 }, { part: [text] }] });

it('knows the way to every field that takes text', () => {
  const takingText = Object.values(schema.getTypeMap())
    .filter((type) => isObjectType(type) && !type.name.startsWith('__'))
    .filter(({ name }) => fieldsOf(name).some(({ args }) => withOdd(args, inEveryText('x')).length > 0));
  expect(takingText.map(({ name }) => name).filter((name) => !(name in WAYS))).toEqual([]);
});

it.each([
  ['a NUL, over HTTP', 'a\0b', overHttp, ['Subscription']],
  ['half of a character, over a WebSocket', 'a\ud83c', overSocket, []],
])('refuses %s, in every argument of every field', async (_, text, ask, skipped) => {
  const replies = await sweep(inEveryText(text), ask, skipped);
  expect(replies.filter(({ reply }) => !reply.includes('holds a NUL or half of a character'))).toEqual([]);
});

it('has no fault of its own for control characters or the largest numbers, anywhere', async () => {
  const odd = {
    ...inEveryText('=<b>\u001b[2J\r\n\u202e%\\'),
    Int: [-(2 ** 31), 2 ** 31 - 1],
    Float: [1e308],
  };
  const replies = await sweep(odd, overSocket, ['Subscription']);
  expect(
    replies.filter(({ reply }) => /INTERNAL_SERVER_ERROR|VALIDATION_FAILED|TOO_MANY/.test(reply)),
  ).toEqual([]);
  await server.running.get(Projections).caughtUp();
  expect((await fetch(`${server.running.url}/healthz`)).status).toBe(200);
});
