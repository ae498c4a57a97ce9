import { randomUUID } from 'node:crypto';
import { createChance } from '@spellkeeper/chance';
import { at } from '@spellkeeper/decider';
import { englishDictionary } from '@spellkeeper/lexicon/bundled';
import { solve } from '@spellkeeper/solver';
import {
  ALL_DICE,
  COBRA_FACES,
  DEFAULT_OPTIONS,
  DICE_IN_A_SET,
  dieOf,
  rolledDie,
  starterWizardWords,
  type ShownDice,
} from '@spellkeeper/wxyzaerds';
import type { WordLists } from '@spellkeeper/game';
import { exhaustiveBest } from '../../libs/solver/src/testing/exhaustive';
import { format } from './report';
import { mean, percentile } from './statistics';
import type { Figures, Trial } from './trials';

/** New every time, so that nothing can be tuned to the rolls. Both sides get the same ones in each run. */
const SEED = randomUUID();
const TABLE = { options: DEFAULT_OPTIONS, acceptedWords: [] };

const COMPARED_ROLLS = 18;
const ROLLS_FOR_THE_TAIL = 1_000;
const LARGER_POOLS = [12, 15, 18];
const ROLLS_OF_A_LARGER_POOL = 6;
const SECOND = 1_000;

function bundledLists(): WordLists {
  return { dictionary: englishDictionary(), wizardWords: starterWizardWords };
}

/** In every six rolls each die shows each face once, so that a short run has its true share of wilds. */
function rollsOf(name: string, count: number, pool = DICE_IN_A_SET): ShownDice[] {
  const chance = createChance(`${SEED}/${name}`);
  return Array.from({ length: count }, (_, roll) => ({
    dice: ALL_DICE.slice(0, pool).map((die) => {
      const { faces } = dieOf(DEFAULT_OPTIONS.diceSet, die);
      const order = chance.shuffle(`${Math.floor(roll / faces.length)}/${die}`, faces);
      return rolledDie(DEFAULT_OPTIONS, die, at(order, roll % faces.length), null);
    }),
    cobra: chance.pick(`${roll}/cobra`, COBRA_FACES),
  }));
}

function time(rolls: readonly ShownDice[], search: (roll: ShownDice) => void): Figures & { worst: number } {
  const cpuBefore = process.cpuUsage();
  const times = rolls.map((roll) => {
    const start = performance.now();
    search(roll);
    return performance.now() - start;
  });
  const { user, system } = process.cpuUsage(cpuBefore);
  return {
    perSecond: SECOND / mean(times),
    p50: percentile(times, 0.5),
    p99: percentile(times, 0.99),
    worst: percentile(times, 1),
    cpu: (user + system) / rolls.length,
  };
}

/** Fails unless the solver proves the same total for every roll. */
export function exhaustiveTrial(): Trial {
  let run = 0;
  return async () => {
    const wordLists = bundledLists();
    const totals = new Map<ShownDice, number>();
    const figures = time(rollsOf(`${++run}`, COMPARED_ROLLS), (roll) =>
      totals.set(roll, exhaustiveBest(TABLE, roll, wordLists)),
    );
    for (const [roll, expected] of totals) {
      const { total, proved } = solve(TABLE, roll, wordLists);
      const faces = roll.dice.map(({ face }) => face).join('');
      if (total !== expected || !proved)
        throw new Error(`${faces} is worth ${expected}, and the solver says ${total}.`);
    }
    return figures;
  };
}

function provedInASecond(roll: ShownDice, wordLists: WordLists): boolean {
  const deadline = performance.now() + SECOND;
  return solve(TABLE, roll, wordLists, { isTimeUp: () => performance.now() >= deadline }).proved;
}

/** The ratio is of the rolls that both sides search. The tail needs more of them than the plain search has time for. */
export function solverTrial(): Trial {
  let run = 0;
  return async () => {
    const wordLists = bundledLists();
    const search = (roll: ShownDice): void => void solve(TABLE, roll, wordLists);
    // The list's index is built, and the code warmed, on other rolls.
    time(rollsOf(`${++run}/warm-up`, COMPARED_ROLLS), search);
    const tail = time(rollsOf(`${run}/tail`, ROLLS_FOR_THE_TAIL), search);
    const figures = time(rollsOf(`${run}`, COMPARED_ROLLS), search);

    const [median, p99, worst] = [tail.p50, tail.p99, tail.worst].map((figure) => format(figure ?? NaN));
    console.log(
      `The solver, on ${format(ROLLS_FOR_THE_TAIL)} rolls of nine dice: median ${median} ms, p99 ${p99} ms, worst ${worst} ms.`,
    );
    const shares = LARGER_POOLS.map((pool) => {
      const rolls = rollsOf(`${run}/${pool}`, ROLLS_OF_A_LARGER_POOL, pool);
      return `${rolls.filter((roll) => provedInASecond(roll, wordLists)).length} of ${rolls.length} rolls of ${pool} dice`;
    });
    console.log(`Proved in a second: ${shares.join(', ')}.`);
    return figures;
  };
}
