import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '@spellkeeper/api';
import { roundRobin } from '@spellkeeper/competition';
import { accept, at } from '@spellkeeper/decider';
import { sha256 } from '@spellkeeper/digest';
import { Ledger } from '@spellkeeper/ledger';
import { writeSheet, type Sheet } from '@spellkeeper/sheets/writing';
import { clubStream } from '../../apps/api/src/clubs/club';
import { post } from './clients/post';
import { withFolder } from './databases';

const PLAYERS_A_TEAM = 10;
const PAUSE_MS = 50;
const ARGUMENTS = 'into: { seasonId: $season }, file: $file';
const ANSWER = '... on Refusal { message }';
const PREVIEW = `query ($season: ID!, $file: FileInput!) {
  answer: importPreview(${ARGUMENTS}) { ${ANSWER} ... on ImportReport { summary sections { lines { title detail } } } } }`;
const IMPORT = `mutation ($commandId: ID!, $season: ID!, $file: FileInput!) {
  answer: importFile(commandId: $commandId, ${ARGUMENTS}) { ${ANSWER} ... on Imported { summary } } }`;
const CREATE = `mutation ($commandId: ID!) {
  answer: createLeague(commandId: $commandId, name: "Bench") { ... on League { currentSeason { id } } } }`;
const SHOW =
  'query ($season: ID!) { answer: season(id: $season) { teams(first: 1) { name roster { name } } } }';

interface Trial {
  readonly title: string;
  readonly sheet: Sheet;
  readonly format: 'csv' | 'xlsx';
  readonly summary: string;
}

/** Far enough from any other not to be asked about. */
function madeUpName(seed: string): string {
  const letters = sha256(seed).replace(/\d/g, (digit) => 'ilmnoprstu'.charAt(Number(digit)));
  return `${letters.slice(0, 6)} ${letters.slice(6, 14)}`;
}

function rosters(players: number, format: Trial['format']): Trial {
  const rows = Array.from({ length: players }, (_, player) => [
    madeUpName(`${format} ${players} team ${Math.floor(player / PLAYERS_A_TEAM)}`),
    madeUpName(`player ${player}`),
  ]);
  const [teams, all] = [players / PLAYERS_A_TEAM, players].map((number) => number.toLocaleString('en-GB'));
  const sheet = { name: 'Players', headings: ['Team', 'Player'], rows };
  return { title: `${all} players, ${format}`, sheet, format, summary: `${teams} teams and ${all} players` };
}

function results(teams: number): Trial {
  const names = Array.from({ length: teams }, (_, team) => madeUpName(`results ${team}`));
  const rows = roundRobin(names, { double: false }).flatMap(({ pairs }, round) =>
    pairs.map(({ home, away }) => [round + 1, home, away, ...(home < away ? [3, 1] : [1, 3])]),
  );
  const sheet = { name: 'Results', headings: ['Round', 'Home', 'Away', 'Home score', 'Away score'], rows };
  const summary = `${teams} teams, ${rows.length} fixtures and ${rows.length} results`;
  return { title: `${rows.length} results, csv`, sheet, format: 'csv', summary };
}

/**
 * The processor time is the whole process's, with its threads and its embedded database. Meanwhile someone else sends
 * small commands, which need the event loop and the ledger as a move does.
 */
async function timed(
  work: () => Promise<unknown>,
  other: () => Promise<unknown>,
): Promise<Record<string, number>> {
  const [start, used] = [performance.now(), process.cpuUsage()];
  let [taken, longest] = [0, 0];
  const working = work().finally(() => (taken = performance.now() - start));
  async function bystand(): Promise<void> {
    while (!taken) {
      const due = performance.now() + PAUSE_MS;
      await sleep(PAUSE_MS);
      await other();
      longest = Math.max(longest, performance.now() - due);
    }
  }
  await Promise.all([working, bystand()]);
  const { user, system } = process.cpuUsage(used);
  return {
    'clock, ms': Math.round(taken),
    'processor, ms': Math.round((user + system) / 1000),
    'longest wait of another command, ms': Math.round(longest),
  };
}

await withFolder(async (folder) => {
  const server = await startServer({
    database: { folder },
    host: '127.0.0.1',
    port: 0,
    demo: false,
    site: 'none',
  });
  try {
    const account = { name: 'Bench', email: 'bench@example.org', password: randomUUID() };
    const signedUp = await post(`${server.url}/api/auth/sign-up/email`, account);
    const cookie = signedUp.headers
      .getSetCookie()
      .map((line) => at(line.split(';'), 0))
      .join('; ');
    async function ask<Answer>(query: string, variables: object = {}): Promise<Answer> {
      const body = { query, variables: { ...variables, commandId: randomUUID() } };
      const reply = (await (await post(`${server.url}/graphql`, body, cookie)).json()) as {
        data?: { answer: Answer };
      };
      assert(reply.data, JSON.stringify(reply));
      return reply.data.answer;
    }

    const other = (): Promise<unknown> =>
      server
        .get(Ledger)
        .execute({ id: randomUUID(), name: 'RenameClub', sender: 'bench' }, clubStream, 'bench', () =>
          accept({ type: 'ClubRenamed' }),
        );
    const figures: Record<string, Record<string, number>> = {};
    const trials = [
      rosters(50, 'csv'),
      rosters(100, 'xlsx'),
      rosters(10_000, 'csv'),
      rosters(10_000, 'xlsx'),
      results(20),
    ];
    for (const [place, { title, sheet, format, summary }] of trials.entries()) {
      const season = (await ask<{ currentSeason: { id: string } }>(CREATE)).currentSeason.id;
      const file = { base64: Buffer.from(await writeSheet(sheet, format)).toString('base64') };
      const send = async (query: string, expected: string): Promise<void> => {
        const answer = await ask<{ summary?: string; message?: string }>(query, { season, file });
        assert.equal(answer.summary ?? answer.message, expected);
      };
      const steps = {
        preview: () => send(PREVIEW, summary),
        import: () => send(IMPORT, summary),
        'first page after': () => ask(SHOW, { season }),
        'same file again': () => send(IMPORT, 'nothing'),
      };
      for (const [step, work] of Object.entries(steps)) {
        const taken = await timed(work, other);
        // The first trial only starts the reading thread and warms the code.
        if (place > 0) figures[`${title}: ${step}`] = taken;
      }
    }
    console.table(figures);
  } finally {
    await server.close();
  }
});
