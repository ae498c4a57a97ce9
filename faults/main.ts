import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../apps/cli/src/whole-number';
import { audit } from './audit/audit';
import { Run } from './run';
import { Stage, type StageOptions } from './stage/stage';

const MOST_SHOWN = 30;

const options = new Command('npm run faults --')
  .description('Plays seasons on the built server while harming it. docs/reliability.md gives the method.')
  .option('--kills <n>', 'how many times to kill the server, at least', wholeNumber(1, 10_000), 20)
  .addOption(
    new Option('--database <kind>', 'where the data is')
      .choices(['embedded', 'postgres'])
      .default('embedded'),
  )
  .addOption(
    new Option('--disk <kind>', 'how it is filled; a real one is mounted, which takes root on Linux')
      .choices(['simulated', 'real'])
      .default('simulated'),
  )
  .option('--seed <text>', 'chooses the faults and the moves', randomUUID().slice(0, 8))
  .parse()
  .opts<StageOptions & { readonly kills: number; readonly seed: string }>();

const stage = await Stage.open(options);
let keep = true;
process.on('exit', () => stage.close({ keep }));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
  process.on(signal, () => process.exit(128 + constants.signals[signal]));

console.error(`The seed is ${options.seed}, and the server's log is ${stage.log}.`);
const run: Run = new Run(stage, {
  ...options,
  manySeasons: true,
  onFault: (name) =>
    console.error(
      `${Math.round(performance.now() / 1000)} s, ${stage.kills} kills, ${run.journal.answers.length} answers: ${name}`,
    ),
});
process.on('SIGUSR2', () => run.windUp());
await run.play();
const { breaches, figures } = await audit(stage, run.journal);

console.table(run.struck);
console.table(figures);
for (const { promise, how } of breaches.slice(0, MOST_SHOWN)) console.log(`Broken, "${promise}": ${how}`);
keep = breaches.length > 0;
console.log(keep ? `Promises were broken ${breaches.length} times.` : 'Every promise was kept.');
process.exit(keep ? 1 : 0);
