import { createChance } from '@spellkeeper/chance';
import { at, sum } from '@spellkeeper/decider';
import { dieOf, faceValue, rolledDie, type RolledDie, type ScoredHand } from '@spellkeeper/wxyzaerds';
import type { Meter } from '../search/budget';
import { spellingsOf } from '../search/problem';
import { freeRound, layOut, type Solution } from '../search/solve';
import { problemFor } from './good-taste';
import type { Turn } from './habits';
import { mean } from './mean';

/** Some dice to re-roll, perhaps none, and the points that this is expected to add. */
export interface Plan {
  readonly dice: readonly number[];
  readonly gain: number;
}

const GLANCE = freeRound(2, 150);
const LONGEST_AT_A_GLANCE = 4;
const STEPS_TO_FIND_WORDS = 500;

/** A fresh face earns less than one that the layout was built around. Tuned on seeded rolls, as is the next. */
const FRESH_SHARE = 0.6;
/** The rule of thumb counts for this many imagined throws. */
const WEIGHT_OF_THUMB = 3;

/** A quick and narrow search, for comparing rolls. */
export function glance(turn: Turn, meter: Meter, dice = turn.roll.dice, cobra = turn.roll.cobra): Solution {
  const problem = problemFor(turn, { dice, cobra });
  meter.spent += STEPS_TO_FIND_WORDS;
  return layOut(problem, spellingsOf(problem, LONGEST_AT_A_GLANCE), GLANCE, meter);
}

/** What a die earns where it lies. A cheap letter in a Wizard Word is hard to replace, and is credited with a share of the whole. */
function earnedBy({ die }: RolledDie, { dice, formations }: ScoredHand): number {
  const laid = dice.find((each) => each.die === die);
  const shares = formations.map(({ dice: run, points, multiplier, lengthBonus }) => {
    const own = run.find(({ row, column }) => row === laid?.row && column === laid.column);
    if (!own) return 0;
    return Math.max(
      own.points * multiplier + lengthBonus / run.length,
      multiplier > 1 ? points / run.length : 0,
    );
  });
  return sum(shares);
}

/**
 * A plan for each number of dice, from none to all, by a rule of thumb. A fresh face is expected to earn in proportion to
 * its value, as the present ones do on the whole, and the dice that would gain most by that go first.
 */
export function roughPlans({ view, roll }: Turn, present: ScoredHand): Plan[] {
  const { options } = view;
  const weight = (value: number): number => Math.max(value, 0) + 1;
  const rate = Math.max(1, present.total / sum(roll.dice.map(({ value }) => weight(value))));
  const gains = roll.dice.map((rolled) => {
    const { faces } = dieOf(options.diceSet, rolled.die);
    const fresh = rate * mean(faces.map((face) => weight(faceValue(face, options, roll.valueDice))));
    return { die: rolled.die, gain: FRESH_SHARE * fresh - earnedBy(rolled, present) };
  });
  gains.sort((one, other) => other.gain - one.gain);
  return Array.from({ length: gains.length + 1 }, (_, count) => {
    const chosen = gains.slice(0, count);
    return { dice: chosen.map(({ die }) => die), gain: sum(chosen.map(({ gain }) => gain)) };
  });
}

/** Tries the plans on the same imagined throws for as long as the budget lasts, and corrects their gains by what it sees. */
export function tried(turn: Turn, plans: readonly Plan[], meter: Meter): Plan[] {
  const { view, roll } = turn;
  const { options } = view;
  // Its own imagination, from what everyone can see: nothing here comes from the game's seed.
  const chance = createChance(roll.dice.map(({ face }) => face).join(''));
  const present = glance(turn, meter).total;
  const seen = plans.map(({ gain }) => new Array<number>(WEIGHT_OF_THUMB).fill(gain));

  for (let round = 0; !meter.isSpent; round++) {
    // Each die shows each of its faces once in six throws, which evens out the luck.
    const thrown = roll.dice.map(({ die }) => {
      const { faces } = dieOf(options.diceSet, die);
      const order = chance.shuffle(`${die}/${Math.floor(round / faces.length)}`, faces);
      return rolledDie(options, die, at(order, round % faces.length), roll.valueDice);
    });
    for (const [index, plan] of plans.entries()) {
      const dice = roll.dice.map((kept, place) => (plan.dice.includes(kept.die) ? at(thrown, place) : kept));
      const gain = plan.dice.length === 0 ? 0 : glance(turn, meter, dice).total - present;
      if (!meter.isSpent) at(seen, index).push(gain);
    }
    // Even if no plan needs a search, the loop must end.
    meter.spent += STEPS_TO_FIND_WORDS;
  }
  return plans.map(({ dice }, index) => ({ dice, gain: mean(at(seen, index)) }));
}
