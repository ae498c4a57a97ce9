import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { scratchFolder, writeLines } from '../testing/backup-file';
import { writeNewFile } from './new-file';
import { checkBackup, loadBackup } from './restore';

const path = scratchFolder();
const heading = {
  format: 'spellkeeper-backup',
  formatVersion: 1,
  release: '0.1.0',
  takenAt: '2027-01-01T00:00:00.000Z',
  events: 0,
  migrations: ['0001_initial'],
};
const names = [{ table: 'Name', columns: ['id', 'value'] }, ['a', 'Ann'], ['b', 'Bob']];
let packed, text;

beforeAll(async () => {
  packed = readFileSync(await writeLines(path('sound'), [heading, ...names]));
  text = gunzipSync(packed).toString();
});

/** Why it cannot be restored. The folder must not even be made. */
async function refusalOf(file: string): Promise<string> {
  const error = await loadBackup(file, { folder: path('never') }).catch((thrown) => thrown);
  expect([error.name, existsSync(path('never'))]).toEqual(['StartupError', false]);
  return error.message;
}

function fileOf(bytes): string {
  writeFileSync(path('trial'), bytes);
  return path('trial');
}

describe('a damaged backup', () => {
  it('is refused wherever it is cut', async () => {
    expect(await checkBackup(fileOf(packed))).toEqual(heading);
    for (let length = 2; length < packed.length; length++)
      expect(await refusalOf(fileOf(packed.subarray(0, length)))).toContain('stops before its end');
  });

  it('is refused whichever byte is changed, past the time and system that gzip notes', async () => {
    for (let place = 10; place < packed.length; place++)
      expect(await refusalOf(fileOf(packed.with(place, packed[place] ^ 0xff)))).toMatch(
        /damaged|not a Spellkeeper/,
      );
  });

  it.each([
    ['a name changed', () => text.replace('Bob', 'Rob'), 'does not match its checksum'],
    ['a row dropped', () => text.replace('["a","Ann"]\n', ''), 'does not match its checksum'],
    ['its checksum dropped', () => text.replace(/\{"sha256.*\n/, ''), 'stops before its end'],
    ['another after it', () => text + text, 'something follows its end'],
  ])('is refused with %s, though it was packed afresh', async (_, edit, cause) => {
    expect(await refusalOf(fileOf(gzipSync(edit())))).toContain(cause);
  });
});

it.each([
  [{ formatVersion: 2, migrations: 'laid out anew' }, 'its format is version 2'],
  [{ migrations: ['0001_initial', '9001_later'] }, 'it has the migration 9001_later'],
  [{ release: '100.0.0' }, '100.0.0, and this is'],
])('refuses a newer release’s backup, with %j', async (change, sign) => {
  const file = await writeLines(path('newer'), [{ ...heading, ...change }, ...names]);
  expect(await refusalOf(file)).toContain(`newer release of Spellkeeper (${sign}`);
});

it.each([
  ['no file', () => path('missing'), 'there is no such file'],
  ['a folder', () => path(), 'it is a folder'],
  ['an empty file', () => fileOf(''), 'is empty'],
  ['a spreadsheet', () => fileOf('home,away\n'), 'not a Spellkeeper backup'],
  ['some other gzip', () => fileOf(gzipSync('-- PostgreSQL database dump\n')), 'not a Spellkeeper backup'],
  [
    'one endless line',
    () => fileOf(Buffer.concat(Array(4000).fill(gzipSync(Buffer.alloc(2 ** 20))))),
    'not a Spellkeeper backup',
  ],
  [
    'a game’s record',
    () => fileOf('{\n  "format": "spellkeeper-game-record",'),
    'spellkeeper verify checks those',
  ],
  ['an unpacked backup', () => fileOf(text), 'Pack it again with gzip'],
])('names the mistake when given %s', async (_, file, cause) => {
  expect(await refusalOf(file())).toContain(cause);
});

describe('a new file', () => {
  const made = scratchFolder();
  const word = Buffer.from('word');

  it('is its owner’s alone from the first byte, and has its name only when whole', async () => {
    await writeNewFile(made('new'), async (append) => {
      await append(word);
      expect(readdirSync(made()).map((name) => [name === 'new', statSync(made(name)).mode & 0o777])).toEqual([
        [false, 0o600],
      ]);
    });
    expect([readFileSync(made('new')), statSync(made('new')).mode & 0o777]).toEqual([word, 0o600]);
  });

  it('replaces nothing, not even what appears meanwhile', async () => {
    const intrude = async () => writeFileSync(made('late'), word);
    for (const name of ['new', 'late']) {
      await expect(writeNewFile(made(name), intrude)).rejects.toThrow('exists already');
      expect(readFileSync(made(name))).toEqual(word);
    }
  });

  it('leaves nothing behind when it fails', async () => {
    await expect(writeNewFile(made('failed'), () => Promise.reject(new Error('Lost.')))).rejects.toThrow(
      'Lost.',
    );
    expect(readdirSync(made())).toEqual(['late', 'new']);
  });
});
