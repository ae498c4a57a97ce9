import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../database';
import { claimFolder } from './data-folder';

let folder;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'spellkeeper-folder-'));
  chmodSync(folder, 0o755);
});

afterEach(() => rmSync(folder, { recursive: true }));

const refusal = (words) => ({ name: 'StartupError', message: expect.stringContaining(words) });
const modeOf = (path) => statSync(path).mode & 0o777;

it('makes an empty folder, or a new one, private to its owner', async () => {
  await (await claimFolder(folder)).close();
  await (await claimFolder(join(folder, 'club', 'data'))).close();

  expect([modeOf(folder), modeOf(join(folder, 'club', 'data'))]).toEqual([0o700, 0o700]);
});

it('has one holder at a time, within a process too', async () => {
  const claim = await claimFolder(folder);
  await expect(claimFolder(folder)).rejects.toMatchObject(refusal('is in use'));

  await claim.close();
  await (await claimFolder(folder)).close();
});

it("leaves a folder of someone else's files as it was", async () => {
  writeFileSync(join(folder, 'minutes.txt'), 'Present: everyone.');

  await expect(openDatabase({ folder })).rejects.toMatchObject(refusal("files that are not Spellkeeper's"));
  expect([readdirSync(folder), modeOf(folder)]).toEqual([['minutes.txt'], 0o755]);
});

it('says so when the path is a file', async () => {
  writeFileSync(join(folder, 'file'), '');

  await expect(openDatabase({ folder: join(folder, 'file') })).rejects.toMatchObject(
    refusal('a file is in its way'),
  );
});

it('says why a damaged database does not open, and lets go of its folder', async () => {
  mkdirSync(join(folder, 'spellkeeper.postgres'));
  writeFileSync(join(folder, 'spellkeeper.postgres', 'PG_VERSION'), '9.6\n');

  await expect(openDatabase({ folder })).rejects.toMatchObject(
    refusal(`The embedded database in ${folder} failed`),
  );
  await (await claimFolder(folder)).close();
});
