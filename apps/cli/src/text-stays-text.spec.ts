import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  Client,
  eventually,
  hostile,
  hostileLeague,
  hostileProse,
  startMailServer,
  UNSAFE,
} from '@spellkeeper/api/testing';
import { createTestDatabase } from '@spellkeeper/database/testing';
import { openFile } from '@spellkeeper/sheets';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { launch, spellkeeper } from './testing/spellkeeper';

/** Anything that a terminal would act on, but for the end of a line. */
const CONTROL = /(?!\n)[\p{Cc}\p{Bidi_Control}]/u;
const ESCAPES = '\u001b]0;x\u0007\u001b[2J\u009b\u202e';

let database, smtp, server, folder, organiser, world;

beforeAll(async () => {
  [database, smtp, folder] = await Promise.all([
    createTestDatabase(),
    startMailServer(),
    mkdtemp(join(tmpdir(), 'text-')),
  ]);
  const env = {
    SMTP_URL: `smtp://league:p%40ss@127.0.0.1:${smtp.settings.port}`,
    MAIL_FROM: 'league@example.org',
    PUBLIC_URL: 'https://league.example.org',
    LOG_REQUESTS: '1',
  };
  server = launch(['start', '--port', '0', '--site', 'none'], { database: database.location, env });
  const url = await server.printed(/http:\/\/[\d.]+:\d+/);
  organiser = await new Client(url).asMember('Olive');
  world = await hostileLeague(organiser, await new Client(url).asMember('Cap', 'captain@example.org'));
});
afterAll(async () => {
  server.child.kill('SIGKILL');
  await server.finished;
  await Promise.all([database.drop(), smtp.stop(), rm(folder, { recursive: true })]);
});

const get = (path) => fetch(organiser.url + path, { headers: { cookie: organiser.cookie } });

async function download(path) {
  const response = await get(path);
  expect(response.status).toBe(200);
  const names = [
    ...response.headers.get('content-disposition').matchAll(/filename\*?=(?:UTF-8'')?"?([^";]+)/g),
  ];
  expect(decodeURIComponent(names.at(-1)[1])).toMatch(/^[\p{L}\p{N}-]+\.(csv|xlsx|ics)$/u);
  return Buffer.from(await response.arrayBuffer());
}

it('in e-mail', async () => {
  const letter = await eventually(() => {
    const found = smtp.letters.find(({ text }) => text.includes(hostileProse('Announcement')));
    expect(found).toBeDefined();
    return found;
  });
  const { subject, html, bcc, recipients } = letter;
  expect({ subject, html, bcc, recipients }).toEqual({
    subject: `An announcement from ${hostile('League')}`,
    recipients: ['captain@example.org'],
  });
});

it('in a calendar', async () => {
  const { league } = await organiser.query(
    `{ league(address: "${world.address}") { calendarFeed { path } } }`,
  );
  const folded = String(await download(league.calendarFeed.path));
  expect(
    folded.split('\r\n').filter((line) => Buffer.byteLength(line) > 75 || /[\r\n\ufffd]/.test(line)),
  ).toEqual([]);
  const lines = folded.replaceAll('\r\n ', '').split('\r\n');
  const textOf = (name) => {
    const [value, ...others] = lines
      .filter((line) => line.startsWith(`${name}:`))
      .map((line) => line.slice(name.length + 1));
    expect(others).toEqual([]);
    expect(value).toMatch(/^([^\\;,]|\\[\\;,n])*$/);
    return value.replace(/\\(.)/g, (_, mark) => (mark === 'n' ? '\n' : mark));
  };
  expect(textOf('NAME')).toBe(`${hostile('League')} fixtures`);
  expect(textOf('LOCATION')).toBe(hostile('Venue'));
  expect(textOf('SUMMARY').split(' v ').sort()).toEqual([hostile('Bats'), hostile('Owls')]);
  expect(textOf('URL;VALUE=URI')).toMatch(/^https:[!-~]+$/);
  expect(textOf('DESCRIPTION')).toContain(hostile('League'));
});

it('in spreadsheets, and their names', async () => {
  const { league } = await organiser.query(
    `{ league(address: "${world.address}") { dictionary { sheetPath } currentSeason { spreadsheets { csv } } } }`,
  );
  const paths = [
    `${league.dictionary.sheetPath}.csv`,
    ...league.currentSeason.spreadsheets.map(({ csv }) => csv),
  ];
  const [inCsv, inXlsx] = [[], []];
  for (const path of paths) {
    inCsv.push(...Papa.parse(String(await download(path))).data.flat());
    const workbook = await download(path.replace('.csv', '.xlsx'));
    for (const part of Object.values(unzipSync(workbook)))
      expect(String(Buffer.from(part))).not.toMatch(/<f[ >]|<img/);
    inXlsx.push(...(await openFile(workbook)).value.flatMap(({ rows }) => rows.flat()));
  }
  const texts = ['Owls', 'Club', 'Player', 'Captain', 'Venue', 'Definition'].map(hostile);
  expect(inCsv.filter((cell) => /^[=+@]/.test(cell))).toEqual([]);
  expect(inCsv).toEqual(expect.arrayContaining(texts.map((text) => `'${text}`)));
  expect(inXlsx).toEqual(expect.arrayContaining(texts));
});

it('in the embedded table', async () => {
  const page = await (await get(`/embed/${world.address}`)).text();
  expect(page).not.toContain('<img');
  expect(page).toMatch(/<bdi>=Owls &lt;img[^<]*<\/bdi>/);
});

describe('in the terminal', () => {
  async function expectHarmless(args, code, shown, settings = {}) {
    const { stdout, stderr, ...ended } = await spellkeeper(args, settings);
    expect(stdout + stderr).not.toMatch(CONTROL);
    expect(stdout + stderr).toContain(shown);
    expect(ended).toEqual({ code });
  }
  async function saved(name, text) {
    await writeFile(join(folder, name), text);
    return join(folder, name);
  }

  it.each([
    ['standings', `home,away,home score,away score\nOwls${ESCAPES},Bats,2,1\n`, 0],
    ['standings', `home,away,home score,away score\nOwls,Bats,2${ESCAPES},1\n`, 1],
    ['schedule', `team\nOwls${ESCAPES}\nBats\nCats\n`, 0],
  ])('from a file given to %s', async (command, text, code) =>
    expectHarmless([command, await saved('given.csv', text)], code, '\\u001b'),
  );

  it.each([
    [['score', `WAND${ESCAPES}`], 1],
    [['solve', `WAND${ESCAPES}`], 1],
    [['verify', `missing${ESCAPES}`], 1],
    [['score', 'WAND', `--${ESCAPES}`], 2],
    [[`start${ESCAPES}`], 2],
  ])('from the arguments, case %#', (args, code) => expectHarmless(args, code, '\\u001b'));

  it('from the names in a record, which anyone can change', async () => {
    const { gameRecord } = await organiser.query(
      `{ gameRecord(game: "${world.gameId}") { ... on SignedFile { text } } }`,
    );
    const record = JSON.parse(gameRecord.text);
    for (const id in record.names) record.names[id] += `${ESCAPES}\nValid.`;
    await expectHarmless(
      ['verify', await saved('record.json', JSON.stringify(record))],
      0,
      '\\u202e\\u000aValid.',
    );
  });

  it('from the server’s log, and from the stored table', async () => {
    await get(`/embed/${encodeURIComponent(ESCAPES)}`);
    await organiser.request(`{ ${UNSAFE.join(' ')} }`);
    server.child.kill('SIGTERM');
    const { stderr } = await server.finished;
    expect(stderr).not.toMatch(CONTROL);
    expect(stderr).not.toMatch(/onerror|"level":[4-6]0/);
    expect(stderr).toContain('"area":"/embed"');
    await expectHarmless(['standings'], 0, hostile('Owls'), { database: database.location });
  });
});
