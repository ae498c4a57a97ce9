import { wordListFromText } from '@spellkeeper/lexicon';
import { verifyRecord } from '@spellkeeper/record';
import { send as sendToClub } from '../clubs/testing/operations';
import { ruleOn } from '../games/testing/ruling';
import { setUpLeague, signUp } from '../leagues/testing/league-script';
import { eventually } from '../testing/eventually';
import { createFriendly, gameMutation, loadedDice, startFriendly } from '../testing/friendly';
import { startTestServer } from '../testing/test-server';

const TYPES = {
  word: 'String!',
  as: 'WordKind!',
  definition: 'String',
  file: 'FileInput!',
  name: 'String!',
  from: 'ID',
  kind: 'SetKind!',
  contents: 'JSON!',
};
const WORDS = 'words { nodes { word as definition } }';
const PROPOSALS = 'proposals { word as proposedBy { name } claimedIn { id } }';
const wxyzaerds = { hands: 9, poolGrows: false, diceSet: loadedDice('GNOXBLETA') };

let server, cast, secretary, player, stranger;

beforeAll(async () => {
  server = await startTestServer();
  cast = await signUp(() => server.client(), 'A1 B1 C1 D1');
  [secretary, player, stranger] = [cast.organiser, cast.A1, cast.B1];
});
afterAll(() => server.close());

function dictionaryAt(id) {
  return {
    id,
    read: async (fields, client = secretary) =>
      (await client.query(`{ dictionary(id: "${id}") { ${fields} } }`)).dictionary,
    /** Gives the new version, or the refusal's code. */
    async change(name, variables = {}, client = secretary) {
      const names = Object.keys(variables);
      const answer = await client.send(
        `mutation ($commandId: ID! ${names.map((one) => `$${one}: ${TYPES[one]}`)}) {
          ${name}(commandId: $commandId, dictionaryId: "${id}" ${names.map((one) => `${one}: $${one}`)}) {
            ... on Dictionary { version } ... on Refusal { code }
          }
        }`,
        variables,
      );
      return answer.code ?? answer.version;
    },
    async preview(field, file, fields, client = secretary) {
      const query = `query ($file: FileInput!) { dictionary(id: "${id}") { it: ${field}(file: $file) { ${fields} ... on Refusal { code } } } }`;
      return (await client.query(query, { file })).dictionary.it;
    },
    proposals(expected) {
      return eventually(async () => expect((await this.read(PROPOSALS)).proposals).toMatchObject(expected));
    },
  };
}

async function newClub() {
  const { id } = await sendToClub(secretary, 'createClub', { name: 'Owls' });
  const team = await sendToClub(secretary, 'createTeam', { clubId: id, name: 'Firsts' });
  await sendToClub(player, 'joinTeam', { token: team.invitations.playerToken });
  return dictionaryAt(id);
}

const get = (path, client = secretary, headers = {}) =>
  fetch(server.running.url + path, { headers: { cookie: client.cookie, ...headers } });
const listAt = async (hash, game) =>
  wordListFromText(await (await get(`/api/word-lists/${hash}?game=${game}`)).text());
const solo = (dictionary) => startFriendly([player], { dictionary: dictionary.id, wxyzaerds });

/** Gives the points scored, or the refusal's code. */
async function lay(game, text, claim) {
  await game.send(player, 'rollDice');
  const answer = await game.send(player, 'submitHand', { layout: { text }, claim });
  return answer.code ?? answer.events.find(({ type }) => type === 'HandSubmitted').body.points;
}

it('lets members propose and play, the secretary decide, and anyone search', async () => {
  const owls = await newClub();
  const zorp = { word: 'zorp', definition: 'A <b>tiny</b> hex' };
  expect(await owls.change('proposeWord', zorp, stranger)).toBe('forbidden');
  expect((await createFriendly(stranger, { dictionary: owls.id })).code).toBe('not-a-member');
  expect((await createFriendly(player, { dictionary: owls.id, people: 3, wordplay: {} })).code).toBe(
    'bad-option',
  );
  expect(await owls.change('proposeWord', zorp, player)).toBe(0);
  expect(await owls.change('acceptWord', { word: 'zorp' }, player)).toBe('forbidden');
  expect(await owls.preview('basePreview', { text: 'owl' }, '', player)).toEqual({ code: 'forbidden' });
  expect(await owls.change('acceptWord', { word: 'zorp' })).toBe(1);
  expect(await dictionaryAt('nowhere').change('acceptWord', { word: 'zorp' })).toBe('no-such-dictionary');

  const found = await owls.read(
    `words(search: "Hex", withStarter: true) { nodes { word definition proposedBy { name } acceptedBy { name } } }
     lookUp(word: "zörp") { as } before: lookUp(word: "zorp", version: 0) { as } changes { nodes { summary version } }`,
    server.client(),
  );
  expect(found.words.nodes[0].word).toBe('HEX');
  expect(found.words.nodes.at(-1)).toEqual({
    ...zorp,
    word: 'ZORP',
    proposedBy: { name: 'A1' },
    acceptedBy: { name: 'organiser' },
  });
  expect([found.lookUp.as, found.before.as]).toEqual(['WIZARD_WORD', null]);
  expect(found.changes.nodes).toEqual([
    { summary: 'organiser accepted ZORP into the Dictionary as a Wizard Word.', version: 1 },
    { summary: 'A1 proposed ZORP as a Wizard Word.', version: null },
  ]);
});

it('is closed to outsiders when its club is', async () => {
  const owls = await newClub();
  await owls.change('importBaseDictionary', { name: 'Ours', file: { text: 'owl' } });
  const game = await solo(owls);
  await secretary.send(
    `mutation ($commandId: ID!) { setClubVisibility(commandId: $commandId, clubId: "${owls.id}", visibility: MEMBERS) { __typename } }`,
  );
  const { sheetPath } = await owls.read('sheetPath', player);
  expect([
    (await get(`${sheetPath}.csv`, player)).status,
    (await get(`${sheetPath}.csv`, stranger)).status,
  ]).toEqual([200, 404]);
  expect(await owls.read('name', stranger)).toBeNull();
  expect(await stranger.query(`{ game(id: "${game.id}") { dictionaryUsed { version } } }`)).toEqual({
    game: null,
  });
  const theirs = dictionaryAt((await sendToClub(stranger, 'createClub', { name: 'Bats' })).id);
  expect(await theirs.change('chooseBaseDictionary', { from: owls.id }, stranger)).toBe('no-such-dictionary');
});

it('gives a members-only club’s word lists to its members and to a game’s own players, and not for a hash', async () => {
  const owls = await newClub();
  await owls.change('importBaseDictionary', { name: 'Ours', file: { text: 'hoot' } });
  await owls.change('acceptWord', { word: 'zorp' });
  await owls.change('acceptWord', { word: 'blex', as: 'WORD' });
  const visitor = cast.C1;
  const game = await startFriendly([player, visitor], { dictionary: owls.id });
  const [withoutVisitor, strangersOwn] = [await solo(owls), await startFriendly([stranger])];
  const { wordLists } = (await player.query(`{ game(id: "${game.id}") { wordLists { hash } } }`)).game;
  const paths = wordLists.map(({ hash }) => `/api/word-lists/${hash}`);
  const statuses = (query, client) =>
    Promise.all(paths.map(async (path) => (await get(path + query, client)).status));
  const [ALL, NONE] = [Array(3).fill(200), Array(3).fill(404)];
  expect(await statuses(`?game=${game.id}`, server.client())).toEqual(ALL);

  const base = `/api/word-lists/${(await owls.read('base { hash }')).base.hash}`;
  const copy = await get(`${base}?game=${game.id}`, stranger);
  expect(copy.url).toBe(`${server.running.url}${base}?dictionary=${owls.id}`);
  expect(copy.headers.get('cache-control')).toBe('private, no-cache');
  const check = (client) =>
    get(`${base}?dictionary=${owls.id}`, client, { 'if-none-match': copy.headers.get('etag') });

  await secretary.send(
    `mutation ($commandId: ID!) { setClubVisibility(commandId: $commandId, clubId: "${owls.id}", visibility: MEMBERS) { __typename } }`,
  );
  expect([(await check(player)).status, (await check(stranger)).status]).toEqual([304, 404]);
  expect(await statuses(`?game=${game.id}`, secretary)).toEqual(ALL);
  expect(await statuses(`?game=${game.id}`, visitor)).toEqual(ALL);
  expect(await statuses(`?game=${withoutVisitor.id}`, visitor)).toEqual(NONE);
  const theirs = await sendToClub(stranger, 'createClub', { name: 'Bats' });
  const pretexts = [game, strangersOwn].map(({ id }) => `?game=${id}`);
  for (const query of ['', ...pretexts, `?dictionary=${owls.id}`, `?dictionary=${theirs.id}`]) {
    expect(await statuses(query, stranger)).toEqual(NONE);
    expect(await statuses(query, server.client())).toEqual(NONE);
  }
});

it('takes claims and rulings as proposals, which count in later games alone, and every game still verifies', async () => {
  const owls = await newClub();
  const [first, meanwhile] = [await solo(owls), await solo(owls)];
  expect(await lay(first, 'GNOX', { word: 'GNOX', as: 'WIZARD_WORD' })).toBe(12);
  await lay(first, 'BLEX', { word: 'BLEX', as: 'WORD' });
  await lay(first, 'TABLE');
  await ruleOn(server, first.id, {
    kind: 'declare-word',
    part: 'hand-3-seat-0',
    word: 'TABLE',
    as: 'wizard',
  });
  const from = { proposedBy: { name: 'A1' }, claimedIn: { id: first.id } };
  await owls.proposals([
    { word: 'GNOX', as: 'WIZARD_WORD', ...from },
    { word: 'BLEX', as: 'WORD' },
    { word: 'TABLE', ...from },
  ]);

  await owls.change('acceptWord', { word: 'GNOX' });
  await owls.change('acceptWord', { word: 'BLEX', as: 'WORD' });
  const next = await solo(owls);
  await owls.change('removeWord', { word: 'GNOX' });
  await owls.change('importBaseDictionary', { name: 'Tiny', file: { text: 'étal' } });
  await server.stop();
  await server.startAgain();
  expect([await lay(next, 'GNOX'), await lay(next, 'BLEX'), await lay(next, 'TABLE')]).toEqual([12, 8, 10]);
  const last = await solo(owls);
  expect(await lay(last, 'ETAL')).toBe(8);
  const refused = [await lay(meanwhile, 'GNOX'), await lay(last, 'GNOX'), await lay(last, 'TABLE')];
  expect(refused).toEqual(Array(3).fill('unknown-word'));

  for (const game of [first, next, last]) {
    await game.send(player, 'resign');
    const { gameRecord } = await player.query(
      `{ gameRecord(game: "${game.id}") { ... on SignedFile { text } } }`,
    );
    expect(
      await verifyRecord(gameRecord.text, { findList: (_, hash, id) => listAt(hash, id) }),
    ).toMatchObject({
      valid: true,
    });
  }
});

it('hears of a claim at a table, and of its being undone', async () => {
  const owls = await newClub();
  const table = { players: [{ name: 'Ida' }, { name: 'Jo' }] };
  const { game } = await createFriendly(player, { dictionary: owls.id, wxyzaerds, table });
  async function enter(entry) {
    const { step } = (await player.query(`{ game(id: "${game.id}") { table { step } } }`)).game.table;
    expect(await player.send(gameMutation('scoreAtTable'), { game: game.id, step, entry })).toHaveProperty(
      'version',
    );
  }
  await enter({ type: 'Start' });
  const claim = { word: 'GNOX', as: 'wizard-word' };
  await enter({ type: 'Move', by: 0, move: { type: 'TypeHand', layout: 'GNOX', cobra: 'truth', claim } });
  await enter({ type: 'Move', by: 1, move: { type: 'AnswerClaim', accept: true } });
  await owls.proposals([{ word: 'GNOX', proposedBy: { name: 'Ida' } }]);
  await enter({ type: 'Undo' });
  await owls.proposals([]);
});

it('imports a previewed file whole and once, and exports what imports unchanged', async () => {
  const [owls, copy] = [await newClub(), await newClub()];
  const text = 'Word;Kind;Definition\nZorp;;"=1+1, or ""so"""\nblex;Ordinary word;\nwand;;-a stick';
  expect(await owls.change('importWords', { file: { text: `${text}\ntruth;;` } })).toBe('bad-cell');
  expect(
    await owls.preview('importPreview', { text }, '... on WordImport { added { word } defined { word } }'),
  ).toEqual({
    added: [{ word: 'ZORP' }, { word: 'BLEX' }],
    defined: [{ word: 'WAND' }],
  });
  expect(await owls.read('changeCount')).toEqual({ changeCount: 0 });
  const version = await owls.change('importWords', { file: { text } });
  expect(await owls.change('importWords', { file: { text } })).toBe(version);

  const { sheetPath, textPath } = await owls.read('sheetPath textPath');
  for (const path of [`${sheetPath}.csv`, `${sheetPath}.xlsx`, `${textPath}.txt`]) {
    const file = { base64: Buffer.from(await (await get(path)).arrayBuffer()).toString('base64') };
    expect([await owls.change('importWords', { file }), await copy.change('importWords', { file })]).toEqual([
      version,
      version,
    ]);
  }
  expect((await copy.read(WORDS)).words.nodes).toEqual([
    { word: 'BLEX', as: 'WORD', definition: null },
    { word: 'ZORP', as: 'WIZARD_WORD', definition: '=1+1, or "so"' },
  ]);
});

it('says what a base dictionary leaves out, and refuses one that is not UTF-8', async () => {
  const owls = await newClub();
  const fields = '... on BaseImport { size sample leftOut { reason examples { line } } }';
  expect(await owls.preview('basePreview', { text: 'Straße\nŁódź\nest-ce' }, fields)).toEqual({
    size: 2,
    sample: ['LODZ', 'STRASSE'],
    leftOut: [{ reason: 'has a hyphen', examples: [{ line: 3 }] }],
  });
  const file = { base64: Buffer.from('café', 'latin1').toString('base64') };
  expect(await owls.change('importBaseDictionary', { name: 'French', file })).toBe('not-utf-8');
  const again = () => owls.change('importBaseDictionary', { name: 'French', file: { text: 'café' } });
  expect([await again(), await again(), await owls.change('chooseBaseDictionary')]).toEqual([1, 1, 2]);
});

it('gives a league’s boards the league’s own, as it stood when their round opened', async () => {
  const league = await setUpLeague(cast, 'ABCD', { boards: 1, hands: 1 });
  const [own, owls] = [dictionaryAt(league.id), await newClub()];
  await owls.change('importBaseDictionary', { name: 'Tiny', file: { text: 'étal' } });
  await owls.change('acceptWord', { word: 'clubword' });
  await own.change('chooseBaseDictionary', { from: owls.id });
  await own.change('acceptWord', { word: 'early' });
  await league.start();
  await league.fixture(1, { status: 'AWAITING_LINE_UPS' });
  await own.change('acceptWord', { word: 'late' });

  async function pinnedBy(fixture) {
    const query = `{ game(id: "${fixture.boards[0].game.id}") { dictionaryUsed { version } wordLists { name hash } } }`;
    const { dictionaryUsed, wordLists } = (await player.query(query)).game;
    const lists = Object.fromEntries(
      await Promise.all(
        wordLists.map(async ({ name, hash }) => [name, await listAt(hash, fixture.boards[0].game.id)]),
      ),
    );
    return [
      dictionaryUsed.version,
      lists.dictionary.text,
      ...['EARLY', 'LATE', 'CLUBWORD'].filter(lists.wizardWords.has),
    ];
  }
  for (const place of [1, 2]) {
    const fixture = await league.seat(place);
    expect(await pinnedBy(fixture)).toEqual([2, 'ETAL', 'EARLY']);
    await league.lose(fixture.boards[0], `${fixture.home.name}1`);
  }
  expect(await pinnedBy(await league.seat(3))).toEqual([3, 'ETAL', 'EARLY', 'LATE']);
  const { officialsLog } = await league.read(secretary, 'officialsLog { nodes { summary } }');
  expect(officialsLog.nodes).toContainEqual({
    summary: 'organiser accepted LATE into the Dictionary as a Wizard Word.',
  });
});
