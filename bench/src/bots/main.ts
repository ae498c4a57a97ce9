import { randomUUID } from 'node:crypto';
import { at } from '@spellkeeper/decider';
import { BOT_LEVELS, type BotLevel } from '@spellkeeper/solver';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../../apps/cli/src/whole-number';
import { format, table } from '../report';
import { mean, meanInterval, percentile, shareInterval } from '../statistics';
import { playPair, type Ladder } from './ladder';
import { wordplayLadders } from './wordplay';
import { wxyzaerdsLadder } from './wxyzaerds';

const LADDERS: readonly Ladder[] = [wxyzaerdsLadder, ...wordplayLadders];

const options = new Command('npm run bench:bots --')
  .description(
    'Plays each level of bot against the one below, in pairs of games on the same dice with seats swapped.',
  )
  .addOption(
    new Option('--game <name>', 'only this game').choices([
      ...new Set(LADDERS.map(({ rules }) => rules.name)),
    ]),
  )
  .option('--pairs <n>', 'how many pairs of games two levels play', wholeNumber(5, 100_000))
  .option('--seed <text>', 'to repeat a run', randomUUID())
  .parse()
  .opts<{ game?: string; pairs?: number; seed: string }>();

function climb(ladder: Ladder): void {
  const title = ladder.title ?? ladder.rules.name;
  const pairs = options.pairs ?? ladder.pairs;
  const times = new Map<BotLevel, number[]>(BOT_LEVELS.map((level) => [level, []]));
  const rows = BOT_LEVELS.slice(1).map((higher, below) => {
    const lower = at(BOT_LEVELS, below);
    console.error(`${title}: ${higher} against ${lower}, ${pairs} pairs of games`);
    const outcomes = Array.from({ length: pairs }, (_, pair) =>
      playPair(ladder, `${options.seed}/${pair}`, higher, lower, (level, time) =>
        times.get(level)?.push(time),
      ),
    );
    const margins = outcomes.map((outcome) => outcome.higher - outcome.lower);
    const [least, most] = meanInterval(margins);
    const won = mean(outcomes.map((outcome) => outcome.won));
    if (least <= 0) process.exitCode = 1;
    return [
      `${higher} v ${lower}`,
      (['higher', 'lower'] as const)
        .map((side) => format(mean(outcomes.map((outcome) => outcome[side]))))
        .join(' v '),
      `${format(mean(margins))} (${format(least)} to ${format(most)})`,
      `${format(100 * won)} (${shareInterval(won, pairs)
        .map((end) => format(100 * end))
        .join(' to ')})`,
      least > 0 ? 'stronger' : 'not shown',
    ];
  });
  console.log(table([title, 'mean scores', 'margin (95%)', '% won (95%)', ''], rows));
  console.log(
    table(
      ['CPU ms a move', 'mean', 'p99', 'worst'],
      [...times].map(([level, each]) => [
        level,
        ...[mean(each), percentile(each, 0.99), percentile(each, 1)].map(format),
      ]),
    ),
  );
}

console.error(`The seed is ${options.seed}.`);
for (const ladder of LADDERS) if ((options.game ?? ladder.rules.name) === ladder.rules.name) climb(ladder);
