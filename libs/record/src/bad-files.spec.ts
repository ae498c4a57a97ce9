import { createPublicKey, verify as verifyWithOpenSsl } from 'node:crypto';
import { canonicalJson } from '@spellkeeper/digest';
import fc from 'fast-check';
import { LARGEST_FILE, readFingerprint } from '.';
import { playGameWith } from './testing/played-game';
import { forge, KEY, recordOf, verify } from './testing/records';

const games = [
  playGameWith(['ClockRestored', 'WordClaimed', 'HandRescored'], {
    rules: 'wxyzaerds',
    options: { hands: 3 },
    board: true,
    mishaps: 15,
  }),
  playGameWith(['RoundWon', 'PlayerLeftGame'], {
    rules: 'wordplay',
    seats: 3,
    options: { turnsAsModerator: 1 },
    mishaps: 25,
  }),
];
const text = recordOf(games[0]);
const edited = (change) => JSON.stringify(change(JSON.parse(text)));
const codeFor = async (file) => (await verify(file)).faults[0]?.code;

it.each(
  [
    ['nothing', '', 'truncated', 'is empty'],
    ['half a record', text.slice(0, text.length / 2), 'truncated', 'is truncated'],
    ['a record with more after it', text + text, 'damaged', 'no longer valid JSON'],
    ['a stray comma at its end', text.replace(/}\n}/, '},\n}'), 'damaged', 'no longer valid JSON'],
    [
      'its version as text',
      edited((record) => ({ ...record, formatVersion: '1' })),
      'damaged',
      '"formatVersion"',
    ],
    ['a table', 'home,away\nOwls,Bats\n', 'not-a-record', 'not JSON'],
    ['other JSON', '{"name":"spellkeeper"}', 'not-a-record', 'is JSON, but'],
    ['null', 'null', 'not-a-record', 'is JSON, but'],
    ['a later format', edited((record) => ({ ...record, formatVersion: 2 })), 'newer-version', 'version 2'],
    [
      'later rules',
      forge(games[0], ([created]) => (created.body.rulesVersion = 99)),
      'newer-version',
      'version 99',
    ],
    ['a later event', forge(games[0], (events) => (events[5].schemaVersion = 9)), 'newer-version', 'Event 6'],
    ['no signature', edited(({ signature, ...record }) => record), 'damaged', '"signature" is missing'],
    ['no events', edited(({ events, ...record }) => record), 'damaged', '"events" is missing'],
    [
      'a seed that its events do not have',
      edited((record) => ({ ...record, seed: 'x' })),
      'damaged',
      'heading has “x” for seed',
    ],
    ['a number too large for JSON', text.replace('"hands":3', '"hands":1e999'), 'damaged', 'no record can'],
    ['too much', ' '.repeat(LARGEST_FILE + 1), 'too-large', '50 MB'],
  ].map(([name, ...rest]) => [name, rest]),
)('says what is wrong with a file that holds %s', async (_, [file, code, words]) => {
  const verdict = await verify(file);
  expect(verdict).toMatchObject({ valid: false, winners: [] });
  expect(verdict.faults[0]).toMatchObject({ code, message: expect.stringContaining(words) });
});

it.each([50, 5_000, 8_000, 50_000])('refuses a value nested %i deep', async (depth) => {
  const nested = text.replace('"hands":3', `"hands":${'['.repeat(depth)}${']'.repeat(depth)}`);
  expect((await verify(nested)).faults).toMatchObject([
    { message: expect.stringContaining('no record can') },
  ]);
});

it('calls a record truncated wherever it is cut', async () => {
  const whole = text.trimEnd();
  const near = [...Array(200).keys()];
  for (const length of [
    ...near,
    ...near.map((back) => whole.length - 1 - back),
    ...near.map((step) => Math.floor((whole.length * step) / 200)),
  ])
    expect([length, await codeFor(whole.slice(0, length))]).toEqual([length, 'truncated']);
});

it('does not mind how the JSON is laid out, or what the names are', async () => {
  const { names, ...record } = JSON.parse(text);
  for (const file of [
    canonicalJson(record),
    JSON.stringify({ names: { 'player-0': 'Bo' }, ...record }, null, '\t'),
  ])
    expect((await verify(file)).valid).toBe(true);
});

it('is signed as documented, so that other software can check it', () => {
  const { names, signature, ...signed } = JSON.parse(text);
  const x = Buffer.from(signature.publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ key: { kty: 'OKP', crv: 'Ed25519', x }, format: 'jwk' });
  expect(
    verifyWithOpenSsl(null, Buffer.from(canonicalJson(signed)), key, Buffer.from(signature.value, 'hex')),
  ).toBe(true);
});

it('refuses the key for which every signature fits', async () => {
  const neutral = `01${'00'.repeat(31)}`;
  const signature = { algorithm: 'Ed25519', publicKey: neutral, value: neutral + '00'.repeat(32) };
  expect(await codeFor(edited((record) => ({ ...record, signature })))).toBe('bad-signature');
});

it('reads a fingerprint however it was pasted', () => {
  expect(readFingerprint(` ${KEY.fingerprint.toUpperCase().match(/../g).join(':')}\n`)).toBe(KEY.fingerprint);
  expect(readFingerprint(KEY.fingerprint.slice(1))).toBeNull();
});

describe('seeded changes', () => {
  const ODD = [
    null,
    true,
    '',
    '__proto__',
    'constructor',
    -1,
    0,
    1,
    0.5,
    2 ** 53 - 1,
    [],
    {},
    [[]],
    'moderator',
  ];
  const changes = (numRuns) =>
    fc.sample(
      fc.noBias(
        fc.record({
          game: fc.nat(1),
          event: fc.nat(),
          field: fc.nat(),
          how: fc.nat(5),
          odd: fc.constantFrom(...ODD),
        }),
      ),
      { seed: 11, numRuns },
    );

  /** Every place in a value, as its holder, its key and its path. */
  const placesIn = (holder, path = '') =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key, `${path}.${key}`],
      ...(value && typeof value === 'object' ? placesIn(value, `${path}.${key}`) : []),
    ]);

  /** Changes one value somewhere in `target`, and gives its path, or null if that came to no change. */
  function mutate(target, { field, how, odd }) {
    const before = canonicalJson(target);
    const places = placesIn(target);
    if (places.length === 0) return null;
    const [holder, key, path] = places[field % places.length];
    const value = holder[key];
    if (how === 0 && Array.isArray(holder)) holder.splice(Number(key), 1);
    else if (how === 0) Reflect.deleteProperty(holder, key);
    else if (how === 1) holder[Array.isArray(holder) ? holder.length : 'extra'] = odd;
    else if (how === 2 || typeof value === 'object') holder[key] = odd;
    else
      holder[key] =
        typeof value === 'boolean'
          ? !value
          : typeof value === 'number'
            ? value + 1
            : `${value.slice(0, -1)}Q`;
    return canonicalJson(target) === before ? null : path;
  }

  it('to an event are always found, at that event', async () => {
    const texts = games.map((game) => recordOf(game));
    for (const change of changes(200)) {
      const record = JSON.parse(texts[change.game]);
      const place = change.event % record.events.length;
      if (!mutate(record.events[place], change)) continue;
      const { valid, faults } = await verify(JSON.stringify(record));
      expect([change, valid, faults[0].event]).toEqual([change, false, place + 1]);
    }
  });

  it('to the text pass only where they leave the signed part as it was', async () => {
    const signedPart = (file) => canonicalJson({ ...JSON.parse(file), names: null });
    const edits = fc.record({
      at: fc.nat(text.length),
      cut: fc.nat(3),
      put: fc.string({ unit: 'binary-ascii', maxLength: 2 }),
    });
    for (const { at, cut, put } of fc.sample(fc.noBias(edits), { seed: 12, numRuns: 200 })) {
      const file = text.slice(0, at) + put + text.slice(at + cut);
      const { valid, faults } = await verify(file);
      if (valid) expect(signedPart(file)).toBe(signedPart(text));
      else expect(faults[0].message).toMatch(/\w/);
    }
  });

  it('that are hashed and signed afresh pass only where they are what someone was free to choose', async () => {
    const FREE =
      /^(GameCreated\.|RulingMade\.(id|reason|decree)|(ClaimAnswered\.by|ClockRestored\.at|PlayerReady\.value|SeatTaken\.player)$)/;
    for (const change of changes(250)) {
      const history = games[change.game];
      const { type, version } = history.events[change.event % history.events.length];
      let path;
      const forged = forge(history, (events) => (path = mutate(events[version - 1].body, change)));
      if (path && (await verify(forged)).valid) expect(type + path).toMatch(FREE);
    }
  });
});
