// Writes fixtures/<version>: a small backup and the records of its finished games, which every later release must open.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { root } from './root.js';
import { runTargets } from './run.js';

const MEMBER = { name: 'Sample Member', email: 'member@example.org', password: 'only for this fixture' };
const SEASON = '--game mixed --teams 2 --boards 2 --hands 3 --turns 1 --seed fixture'.split(' ');

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'spellkeeper-fixtures-'));
const made = join(scratch, 'made');

/** @param {string[]} args */
const call = (...args) => [join(root, 'dist', 'spellkeeper.js'), ...args, '--data', join(scratch, 'data')];
/** @param {string[]} args */
const spellkeeper = (...args) => execFileSync(process.execPath, call(...args), { encoding: 'utf8' });

/**
 * Signs the member up, and has them begin a game against a bot, with an hour a hand.
 * @param {string} url
 */
async function beginGame(url) {
  const headers = { 'content-type': 'application/json', origin: url, cookie: '' };
  /** @type {(path: string, body: object) => Promise<Response>} */
  const post = (path, body) => fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) });
  /** @type {(name: string, args: string) => Promise<string>} */
  const send = async (name, args) => {
    const field = `${name}(commandId: "${randomUUID()}", ${args})`;
    const query = `mutation { answer: ${field} { ... on GameReceipt { game { id } } } }`;
    return Object(await (await post('/graphql', { query })).json()).data.answer.game.id;
  };

  const cookies = (await post('/api/auth/sign-up/email', MEMBER)).headers.getSetCookie();
  headers.cookie = cookies.map((cookie) => cookie.split(';')[0]).join('; ');
  const game = await send(
    'createFriendly',
    'input: { people: 1, bots: 1, clock: { per: HAND, seconds: 3600 } }',
  );
  return send('joinGame', `game: "${game}", value: "${randomUUID()}"`);
}

async function backUpInPlay() {
  const args = call('start', '--port', '0', '--site', 'none');
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const stopped = once(server, 'exit');
  try {
    const [greeting] = await once(createInterface(server.stdout), 'line');
    const game = await beginGame(greeting.slice(greeting.indexOf('http')));
    spellkeeper('backup', join(made, 'club.backup'));
    return game;
  } finally {
    server.kill();
    await stopped;
  }
}

try {
  await runTargets(['bundle'], { quiet: true });
  mkdirSync(made);
  const { games, standings } = JSON.parse(spellkeeper('simulate', ...SEASON, '--json'));
  for (const game of games.slice(0, 2)) {
    const record = spellkeeper('export', game);
    writeFileSync(join(made, `${JSON.parse(record).pinned.rules}.record.json`), record);
  }
  const contents = { member: MEMBER, gameInPlay: await backUpInPlay(), standings };
  writeFileSync(join(made, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`);
  cpSync(made, join(root, 'fixtures', version), { recursive: true });
  console.error(`Wrote fixtures/${version}.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
