import { availableParallelism, loadavg } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../apps/cli/src/whole-number';
import { MEASURES } from './measures';
import { describe, measuresTable, ratiosOf, trialsTable } from './report';
import { exitOnSignals } from './signals';
import { median } from './statistics';
import { TRIALS, type Figures, type TrialName } from './trials';
import type { Size } from './workload';

interface Options extends Size {
  readonly only?: string[];
  readonly runs: number;
  readonly json?: true;
}

const TRIAL_LIMIT_MINUTES = 15;
const TRIAL_NAMES = Object.keys(TRIALS) as TrialName[];

const options = new Command('npm run bench --')
  .description('Measures Spellkeeper against its peers. docs/performance.md gives the method.')
  .addOption(
    new Option('--only <names...>', 'the measures, or single trials, to run').choices([
      ...MEASURES.map(({ name }) => name),
      ...TRIAL_NAMES,
    ]),
  )
  .option('--runs <n>', 'how many times to run each', wholeNumber(1, 25), 3)
  .option('--games <n>', 'how many games are played at once', wholeNumber(1, 2_000), 200)
  .option('--moves <n>', 'about how many moves each game has', wholeNumber(1, 360), 160)
  .option('--json', 'print the ratios as JSON, last')
  .parse()
  .opts<Options>();

exitOnSignals();

function giveUpOn(name: TrialName): never {
  console.error(`The ${name} trial took over ${TRIAL_LIMIT_MINUTES} minutes. Try fewer --games or --moves.`);
  process.exit(1);
}

const measures = MEASURES.filter(({ name }) => options.only?.includes(name) ?? true);
const wanted = [...(options.only ?? TRIAL_NAMES), ...measures.flatMap(({ ours, theirs }) => [ours, theirs])];
const results = new Map<TrialName, Figures[]>(
  TRIAL_NAMES.filter((name) => wanted.includes(name)).map((name) => [name, []]),
);

console.error(
  `Node ${process.versions.node} on ${availableParallelism()} cores, with a load of ${loadavg()[0]} beforehand. ` +
    `${options.games} games at once, of about ${options.moves} moves each.`,
);
for (let run = 1; run <= options.runs; run++) {
  for (const [name, runs] of results) {
    const limit = setTimeout(giveUpOn, TRIAL_LIMIT_MINUTES * 60_000, name);
    const figures = await TRIALS[name](options);
    clearTimeout(limit);
    runs.push(figures);
    console.error(`Run ${run} of ${options.runs}, ${name}: ${describe(figures)}`);
  }
}

console.log(trialsTable(results));
if (measures.length > 0) console.log(measuresTable(measures, results));
if (options.json) {
  const ratios = measures.map((measure) => [measure.name, median(ratiosOf(measure, results))]);
  console.log(JSON.stringify({ ratios: Object.fromEntries(ratios) }));
}
