import { createChance } from '@spellkeeper/chance';
import { RunningSeason } from '@spellkeeper/competition/testing';
import fc from 'fast-check';
import { sealed } from '../chain';
import { writeSigned } from '../envelope';
import { SEASON_BUNDLE } from '../formats';
import { signingKeyFrom } from '../signing-key';
import { playGame, rechained } from '../testing/played-game';
import { firstOf, KEY, recordOf, verify } from '../testing/records';
import { writeBundle } from './bundle';

const season = new RunningSeason({ teams: 'ABCD' }).start().playRounds('AB', 'AC', 'AD', 'BC', 'BD', 'CD');
const header = { schemaVersion: 1, commandName: 'Any', sender: 'system', salt: null };
const stored = season.events.map(({ type, ...body }, at) => ({
  ...header,
  commandId: `c${at}`,
  at,
  type,
  body,
}));
const boards = ['home', 'home', 'home', 'away'].map((verdict, index) => ({
  board: index + 1,
  playOff: false,
  verdict,
  game: null,
}));
const history = {
  season: 's1',
  events: rechained('s1', stored, 'season'),
  fixtures: [{ number: 1, boards }],
};
const text = writeBundle(history, season.state, { A: 'Adepts' }, KEY);

/** What a dishonest server could do: change the bundle, hash its events afresh and sign with the real key. */
function forged(change) {
  const { format, formatVersion, names, signature, ...content } = JSON.parse(text);
  change(content);
  return verify(
    writeSigned(SEASON_BUNDLE, { ...content, events: rechained('s1', content.events, 'season') }, names, KEY),
  );
}

it('has a table that the verifier works out again', async () => {
  const verdict = await verify(text);
  expect(verdict).toMatchObject({ valid: true, winners: ['A'], names: { A: 'Adepts' } });
  expect(verdict.season.tables[0].rows.map(({ team, matchPoints }) => team + matchPoints)).toEqual([
    'A6',
    'B4',
    'C2',
    'D0',
  ]);
  expect((await forged(() => undefined)).valid).toBe(true);
});

it.each([
  [
    /table has 7 for match points, but its results give 6/,
    ({ tables }) => (tables[0].rows[0].matchPoints = 7),
  ],
  [/boards of fixture 1 do not add up/, ({ fixtures }) => (fixtures[0].boards[0].verdict = 'away')],
  [/lots drawn\) has an order that/, ({ events }) => firstOf(events, 'LotsDrawn').body.order.reverse()],
  [/lots drawn\) reveals a seed/, ({ events }) => (firstOf(events, 'LotsDrawn').body.seed = 'other')],
  [
    /division ended\) does not follow/,
    ({ events }) => (firstOf(events, 'DivisionEnded').body.champion = 'B'),
  ],
  [/season ended\) does not follow/, ({ events }) => (firstOf(events, 'SeasonEnded').body.champion = 'B')],
  [/Event 1 .* cannot come at this point/, ({ events }) => events.shift()],
])('is caught when forged and signed afresh: %s', async (message, change) => {
  expect(await forged(change)).toMatchObject({
    valid: false,
    faults: [{ message: expect.stringMatching(message) }],
  });
});

it('tells nothing of a secret event, and lets no other be sealed', async () => {
  const away = {
    ...header,
    commandId: 'away',
    at: 999,
    type: 'AwayNoted',
    salt: 'ab'.repeat(16),
    body: { player: 'A1', from: 7771, until: 7772 },
  };
  const events = rechained('s1', [...stored, away], 'season');
  const withSecret = writeBundle({ ...history, events }, season.state, {}, KEY);
  expect(withSecret).not.toMatch(/"from":7771|abababab/);
  expect(await verify(withSecret)).toMatchObject({ valid: true });

  const { format, formatVersion, names, signature, ...content } = JSON.parse(text);
  const result = firstOf(content.events, 'ResultRecorded');
  content.events[result.version - 1] = sealed(result);
  expect((await verify(writeSigned(SEASON_BUNDLE, content, names, KEY))).faults).toMatchObject([
    { event: result.version, message: expect.stringContaining('can be no secret') },
  ]);
});

it('names a result that was changed without its hash', async () => {
  const { version } = firstOf(history.events, 'ResultRecorded');
  const verdict = await verify(
    text.replace('"verdict":"home","byPlayOffBoard"', '"verdict":"away","byPlayOffBoard"'),
  );
  expect(verdict.faults).toMatchObject([{ code: 'broken-chain', event: version }, { code: 'bad-signature' }]);
});

it('gives a verdict on any rearrangement of its events, or change to their numbers', async () => {
  const chance = createChance('bundles');
  const verdicts = [];
  for (let trial = 0; trial < 150; trial++) {
    const place = (name, events) => chance.below(`${trial}/${name}`, events.length);
    const verdict = await forged(({ events }) => {
      const [moved] = events.splice(place('from', events), 1);
      const number = String(chance.pick(`${trial}/number`, [-1, 0, 7, 1e9]));
      if (trial % 2) moved.body = JSON.parse(JSON.stringify(moved.body).replace(/(?<=:)\d+/, number));
      events.splice(place('to', events), 0, moved);
    });
    verdicts.push(verdict.faults[0]?.code);
  }
  expect(verdicts).toContain('against-the-rules');
});

it('gives a verdict, and never an error, whatever is put anywhere in a bundle that is signed afresh', async () => {
  const odd = fc.oneof(
    fc.constantFrom(-1, 0, 0.5, 2 ** 31, 1e300, '', '__proto__', 'A', null, [], {}),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const placesIn = (holder) =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key],
      ...(value && typeof value === 'object' ? placesIn(value) : []),
    ]);
  const change = (place, value) => (content) => {
    const places = [content.events.map(({ body }) => body), content.fixtures].flat().flatMap(placesIn);
    const [holder, key] = places[place % places.length];
    holder[key] = value;
  };
  await fc.assert(
    fc.asyncProperty(fc.noBias(fc.nat()), odd, async (place, value) => {
      const { valid, faults } = await forged(change(place, value));
      expect(faults.length === 0).toBe(valid);
    }),
    { seed: 1, numRuns: 40 * Number(process.env.FUZZ ?? 1) },
  );
});

describe('a game held against its bundle', () => {
  const played = playGame({ rules: 'wxyzaerds', seats: 2, options: { hands: 2 }, board: true });
  const record = recordOf(played);
  const { version, hash, body } = played.events.at(-1);
  // The fixture's first board was a home win, and its last an away win.
  const [won, lost] = body.winners[0] === 0 ? [0, 3] : [3, 0];

  function bundleWith(place, change = {}, key = KEY) {
    const game = { id: played.game, events: version, hash, ...change };
    const fixtures = [{ number: 1, boards: boards.with(place, { ...boards[place], game }) }];
    return writeBundle({ ...history, fixtures }, season.state, {}, key);
  }

  const doubts = ({ unchecked }) =>
    unchecked.filter(({ code }) => code === 'board').map(({ message }) => message);

  it('is found on its board', async () => {
    const verdict = await verify(record, { bundle: bundleWith(won) });
    expect(verdict.game.board).toMatchObject({ fixture: 1, board: won + 1, asPlayed: true });
    expect(doubts(verdict)).toEqual([]);
  });

  it('says so when the season counts another result', async () => {
    expect(doubts(await verify(record, { bundle: bundleWith(lost) }))).toEqual([
      expect.stringContaining('not this game’s own'),
    ]);
  });

  it('says so when the game has gone on since', async () => {
    const bundle = bundleWith(won, { events: version - 1, hash: played.events.at(-2).hash });
    expect(doubts(await verify(record, { bundle }))).toContainEqual(expect.stringContaining('last 1 event'));
  });

  it.each([
    ['does not count it', text, 'no finished fixture'],
    ['names another history', bundleWith(won, { hash: '0'.repeat(64) }), 'not the one that the bundle names'],
    ['knows of later events', bundleWith(won, { events: version + 1 }), 'export the record again'],
    ['has another signer', bundleWith(won, {}, signingKeyFrom('22'.repeat(32))), 'different keys'],
    ['has been changed', bundleWith(won).replace('"rank":1', '"rank":2'), 'bundle is at fault'],
    ['is empty', '', 'This file is empty'],
    ['is a record', record, 'is a game’s record'],
  ])('is not valid if the bundle %s', async (_, bundle, cause) => {
    expect(await verify(record, { bundle })).toMatchObject({
      valid: false,
      faults: [{ code: 'against-bundle', message: expect.stringContaining(cause) }],
    });
  });

  it('is not valid if it is itself a bundle', async () => {
    expect((await verify(text, { bundle: text })).faults).toMatchObject([{ code: 'against-bundle' }]);
  });
});
