import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { availableParallelism, loadavg } from 'node:os';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer, type RunningServer } from '@spellkeeper/api';
import Table from 'cli-table3';
import { Command } from 'commander';
import { wholeNumber } from '../../../apps/cli/src/whole-number';
import { withFolder } from '../databases';
import { Friendly } from './friendly';
import { languageFile } from './language';
import { Member } from './member';

const options = new Command('npm run bench:dictionary --')
  .description('Times how long a large base dictionary holds up the event loop, and a game in progress.')
  .option('--words <n>', 'lines in the made-up list', wholeNumber(1, 1_200_000), 700_000)
  .option('--file <path>', 'a list of your own, in place of that')
  .parse()
  .opts<{ words: number; file?: string }>();

const BETWEEN_MOVES_MS = 20;
const WARM_UP_MS = 2_000;

const table = new Table({
  head: ['meanwhile', 'took, ms', 'longest pause, ms', 'slowest move, ms'],
  colAligns: ['left', 'right', 'right', 'right'],
  style: { head: [], border: [], compact: true },
});

/** Does some work while a bystander plays on, in games that have the usual lists. */
async function watched<Result>(
  what: string | null,
  member: Member,
  work: () => Promise<Result>,
): Promise<Result> {
  let game = await Friendly.start(member, {});
  let [working, slowest] = [true, 0];
  async function playOn(): Promise<void> {
    while (working) {
      const ms = await game.move();
      if (ms === null) game = await Friendly.start(member, {});
      slowest = Math.max(slowest, ms ?? 0);
      await sleep(BETWEEN_MOVES_MS);
    }
  }
  const pauses = monitorEventLoopDelay({ resolution: 1 });
  pauses.enable();
  // The monitor hears nothing before its first tick.
  await sleep(5);
  const [started, playing] = [performance.now(), playOn()];
  const result = await work().finally(() => (working = false));
  const took = performance.now() - started;
  await playing;
  pauses.disable();
  if (what) table.push([what, ...[took, pauses.max / 1e6, slowest].map(Math.round)]);
  return result;
}

async function moves(game: Friendly, count: number): Promise<void> {
  for (let made = 0; made < count; made++) assert.notEqual(await game.move(), null);
}

await withFolder(async (folder) => {
  const serve = (): Promise<RunningServer> =>
    startServer({
      database: { folder },
      host: '127.0.0.1',
      port: 0,
      demo: false,
      site: 'none',
      botPauseMs: 0,
    });
  let server = await serve();
  const member = new Member(server.url);
  await member.signUp();
  const { id: dictionary } = await member.ask<{ id: string }>(
    'mutation ($id: ID!) { createClub(commandId: $id, name: "Owls") { ... on Club { id } } }',
  );
  const bytes = options.file ? readFileSync(options.file) : Buffer.from(languageFile(options.words));
  const file = { base64: bytes.toString('base64') };
  const preview = member.prepare(
    `query ($file: FileInput!) { dictionary(id: "${dictionary}") { basePreview(file: $file) { __typename } } }`,
    { file },
  );
  const upload = member.prepare<{ base: { hash: string; size: number } }>(
    `mutation ($id: ID!, $file: FileInput!) {
      importBaseDictionary(commandId: $id, dictionaryId: "${dictionary}", name: "Large", file: $file) {
        __typename ... on Dictionary { base { hash size } }
      }
    }`,
    { file },
  );

  await watched(null, member, () => sleep(WARM_UP_MS));
  await watched('nothing', member, () => sleep(WARM_UP_MS));
  await watched('the list is previewed', member, preview);
  const { base } = await watched('it is imported', member, upload);
  const game = await watched('a first game pins it', member, () => Friendly.start(member, { dictionary }));
  await watched('a bot first plays with it', member, async () =>
    moves(await Friendly.start(member, { dictionary, bots: 1, botLevel: 'ARCHMAGE' }), 5),
  );
  const [sent] = await watched('ten browsers fetch it', member, () =>
    Promise.all(
      Array.from({ length: 10 }, () =>
        member.download(`/api/word-lists/${base.hash}?dictionary=${dictionary}`),
      ),
    ),
  );

  await server.close();
  server = await serve();
  member.url = server.url;
  await watched(null, member, () => sleep(WARM_UP_MS));
  await watched('it is first needed after a restart', member, () => moves(game, 1));
  await server.close();

  const megabytes = (size = 0): string => `${(size / 1e6).toFixed(1)} MB`;
  console.log(
    `${base.size} words: ${megabytes(bytes.length)} as a file, ${megabytes(sent)} as sent to a browser.`,
  );
  console.log(table.toString());
  console.log(`Node ${process.version}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}.`);
});
