import { refuse } from '@spellkeeper/decider';
import { Ledger } from '@spellkeeper/ledger';
import { getNamedType, isLeafType } from 'graphql';
import { bracketed, fieldsOf, mutate } from '../privacy/testing/sweep';
import { argumentsOf } from '../testing/every-field';
import { startTestServer } from '../testing/test-server';
import { setStage } from './testing/stage';
import { commandRules, EVERYONE, readingRules, RIVALLED, type Rule } from './testing/who-may';

const DENIALS = /^(signed-out|forbidden|members-only)$|members only|^Sign in first|^Only a player/;
/** These say nothing until something happens. They name no place, so a refusal would come at once. */
const QUIET = ['callingChanged', 'noticesChanged'];

const operations = new Map(
  ['Query', 'Mutation', 'Subscription'].flatMap((root) =>
    fieldsOf(root).map((field) => [field.name, { root, field }]),
  ),
);

let server, people, things;
let isFrozen = false;

beforeAll(async () => {
  server = await startTestServer();
  const newcomer = () => server.client();
  const own = await setStage(newcomer, 'Own');
  const other = await setStage(newcomer, 'Other');
  things = { ...own.things, commandId: 'every-role' };

  const [administrator, script] = [await newcomer().asMember('Administrator'), newcomer()];
  await mutate(administrator, 'claimAdministrator', { token: server.running.setupLink.split('=')[1] });
  ({ token: script.token } = await mutate(
    administrator,
    'createApiToken',
    { name: 'Script' },
    '... on NewApiToken { token }',
  ));
  people = {
    spectator: newcomer(),
    guest: await newcomer().asGuest(),
    member: await newcomer().asMember('Member'),
    administrator,
    script,
    ...own.people,
    ...Object.fromEntries(RIVALLED.map((role) => [`other ${role}`, other.people[role]])),
  };
  for (const client of Object.values(people)) client.keepsSocket = true;

  // The policy and the rules run in full, but nothing is stored, so that every role meets the same stage.
  const ledger = server.running.get(Ledger);
  const execute = ledger.execute.bind(ledger);
  ledger.execute = (header, stream, id, decide) =>
    execute(header, stream, id, async (state, transaction) => {
      const decision = await decide(state, transaction);
      const isHeld = isFrozen && decision.ok && header.sender !== 'system';
      return isHeld ? refuse('would-be-accepted', 'The stage is frozen.') : decision;
    });
}, 120_000);
afterAll(() => server.close());

function documentFor({ root, field }, given: object): string {
  const named = field.args.filter(({ name }) => name in given);
  const rest = argumentsOf({ args: field.args.filter(({ name }) => !(name in given)) }, things).slice(1, -1);
  const type = getNamedType(field.type);
  const refusal = type.getTypes?.().some(({ name }) => name === 'Refusal') ? '... on Refusal { code }' : '';
  return `${root.toLowerCase()} ${bracketed(named.map(({ name, type }) => `$${name}: ${type}`))} {
    ${field.name}${bracketed([...named.map(({ name }) => `${name}: $${name}`), rest].filter(Boolean))}
    ${isLeafType(type) ? '' : `{ __typename ${refusal} }`}
  }`;
}

/** Whether the door opened. Only a refusal about who is asking counts as shut, so bad input cannot pass for one. */
async function isLetIn(client, name: string, given: object): Promise<boolean> {
  const replies = client.iterate(documentFor(operations.get(name), given), given);
  const first = replies.next().catch((errors) => ({ value: { errors } }));
  const silence = async () => {
    await client.iterate('{ needsAdministrator }').next();
    return { value: { data: { [name]: 'open' } } };
  };
  const { data, errors } = (await (QUIET.includes(name) ? Promise.race([first, silence()]) : first)).value;
  await replies.return();
  if (errors) {
    if (DENIALS.test(errors[0]?.message)) return false;
    throw new Error(`${name} failed: ${JSON.stringify(errors)}`);
  }
  const answer = data[name];
  return answer !== null && answer.length !== 0 && !DENIALS.test(answer.code ?? '');
}

/** Each way in which the server differs from the rules. */
async function surprises(rules: Rule[]): Promise<string[]> {
  const found = [];
  for (const [names, allowed, given = {}] of rules) {
    for (const name of names.split(' ')) {
      const verdicts = await Promise.all(EVERYONE.map((role) => isLetIn(people[role], name, given)));
      const wrong = EVERYONE.flatMap((role, index) =>
        verdicts[index] === allowed.includes(role)
          ? []
          : `${verdicts[index] ? 'lets in' : 'keeps out'} ${role}`,
      );
      if (wrong.length > 0) found.push(`${name} ${JSON.stringify(given)}: ${wrong.join(', ')}`);
    }
  }
  return found;
}

it('has a rule for every query, mutation and subscription in the schema', () => {
  const ruled = [...commandRules(things), ...readingRules(things)].flatMap(([names]) => names.split(' '));
  expect([...new Set(ruled)].sort()).toEqual([...operations.keys()].sort());
  expect(Object.keys(people).sort()).toEqual(EVERYONE.toSorted());
});

it('takes each command from those who may send it, and from nobody else', async () => {
  isFrozen = true;
  const found = await surprises(commandRules(things)).finally(() => (isFrozen = false));
  expect(found).toEqual([]);
}, 240_000);

it('shows what is for members only to its members, and to nobody else', async () => {
  const { leagueId, clubId } = things;
  expect(await mutate(people.organiser, 'setLeagueVisibility', { leagueId, visibility: 'MEMBERS' })).toEqual(
    {},
  );
  expect(await mutate(people.secretary, 'setClubVisibility', { clubId, visibility: 'MEMBERS' })).toEqual({});
  expect(await surprises(readingRules(things))).toEqual([]);
}, 120_000);

describe('an open subscription', () => {
  async function opened(role: string, name: string, given = {}) {
    const replies = people[role].iterate(documentFor(operations.get(name), given), given);
    expect((await replies.next()).value.errors).toBeUndefined();
    return replies;
  }
  async function expectEnded(replies) {
    for await (const { errors } of replies) expect(errors).toBeUndefined();
  }

  it('ends for a scorer whose table is taken over', async () => {
    const game = things.tableGame;
    const replies = await opened('scorer', 'gameUpdates', { game });
    expect(await mutate(people.captain, 'takeScoring', { game })).toEqual({});
    await expectEnded(replies);
  });

  it.each([
    ['deputy', 'organiser', 'removeDeputy', 'leagueId'],
    ['teamMate', 'captain', 'removePlayer', 'teamId'],
  ])('ends for a %s who is removed', async (role, by, removal, place) => {
    const names = ['gameUpdates', 'teamChanged', 'dictionaryChanged', 'seasonChanged', 'docketChanged'];
    const all = await Promise.all(names.map((name) => opened(role, name, { after: 0 })));
    const playerId = (await people[role].query('{ viewer { player { id } } }')).viewer.player.id;
    expect(await mutate(people[by], removal, { [place]: things[place], playerId })).toEqual({});
    await Promise.all(all.map(expectEnded));
  });
});
