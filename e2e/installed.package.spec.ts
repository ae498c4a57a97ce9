import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '@spellkeeper/database';
import { openBrowser, visit } from './testing/browser';
import { ask, openFriendly } from './testing/friendly';
import { install } from './testing/installation';
import { playToEnd } from './testing/playing';

const DATA =
  process.platform === 'darwin' ? 'Library/Application Support/spellkeeper' : '.local/share/spellkeeper';
/** From git, npm builds everything. */
const LONGEST_INSTALL_MS = 30 * 60_000;

let installed, server, browser;

beforeAll(async () => (installed = await install()), LONGEST_INSTALL_MS);
afterAll(async () => {
  await browser?.close();
  server?.child.kill('SIGKILL');
  await server?.finished;
  await installed?.remove();
});

it('holds its licences, and no path of the machine that built it', () => {
  const { packageFolder } = installed;
  const files = readdirSync(packageFolder, { recursive: true }).filter(
    (file) => !file.startsWith('node_modules') && statSync(join(packageFolder, file)).isFile(),
  );
  const paths = [packageRoot, `${homedir()}/.npm`, `${tmpdir()}/spellkeeper-`];
  const telling = files.filter((file) => {
    const bytes = readFileSync(join(packageFolder, file));
    return paths.some((path) => bytes.includes(path));
  });

  expect(files).toEqual(expect.arrayContaining(['LICENSE', 'NOTICE.md', 'dist/LICENCES.txt']));
  expect(telling).toEqual([]);
});

it(`serves a game on Node ${process.versions.node}, as an ordinary user who can write only at home`, async () => {
  server = installed.launch('start', '--port', '0');
  const url = await server.printed(/(?<=running at )\S+(?=\n)/);
  browser = await openBrowser(url);
  const page = await browser.visitor();
  for (const path of ['/', '/rules/wxyzaerds']) await visit(page, path);
  // These are what Next would cache in its own folder.
  expect((await fetch(`${url}/icon.svg`)).status).toBe(200);
  expect((await fetch(`${url}/_next/image?url=/icon.svg&w=64&q=75`)).status).toBe(404);

  const address = await openFriendly(page, 'Ann', { people: 1, bots: 1, wxyzaerds: { hands: 1 } });
  await playToEnd(page);
  const game = address.split('/').at(-1);
  const { text } = await ask(page, `{ gameRecord(game: "${game}") { ... on SignedFile { text } } }`);
  await browser.endVisits();

  server.child.kill('SIGTERM');
  const folder = join(installed.home, DATA);
  expect(await server.finished).toMatchObject({
    code: 0,
    stderr: `Starting, with the data in ${folder}.\nStopping.\n`,
  });
  expect(statSync(folder).uid).not.toBe(0);

  const record = join(installed.home, 'record.json');
  writeFileSync(record, text, { mode: 0o644 });
  expect(await installed.launch('verify', record).finished).toMatchObject({ code: 0 });
});

it('says that a reloading site needs a checkout', async () => {
  const { code, stderr } = await installed.launch('start', '--port', '0', '--site', 'dev').finished;
  expect({ code, stderr }).toEqual({
    code: 1,
    stderr: expect.stringMatching(/works only in a checkout.*\n$/),
  });
});
