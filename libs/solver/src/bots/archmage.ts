import { at } from '@spellkeeper/decider';
import type { Bot } from '@spellkeeper/game';
import { COBRA, COBRA_FACES, type CobraFace, type Wxyzaerds } from '@spellkeeper/wxyzaerds';
import { Meter, type Budget } from '../search/budget';
import { solveProblem } from '../search/solve';
import { problemFor } from './good-taste';
import { botThat, handsLeft, spellsCobraWord, type Turn } from './habits';
import { mean } from './mean';
import { glance, roughPlans, tried, type Plan } from './rerolls';
import { tallyWorth } from './tally-worth';

const STEPS_TO_LOOK = 60_000;
const STEPS_TO_WEIGH = 250_000;
const STEPS_TO_LAY_OUT = 500_000;
const PLANS_TRIED = 4;

/** Those that a face of the Cobra allows, best first. To re-roll nothing is always among them. */
function allowedBy(face: CobraFace, { view }: Turn, plans: readonly Plan[]): Plan[] {
  const { allowance } = COBRA[face];
  const fewest = view.options.letterReroll === 'exactly' ? allowance : 1;
  const allowed = plans.filter(
    ({ dice: { length } }) => length === 0 || (length >= fewest && length <= allowance),
  );
  return bestFirst(allowed);
}

function bestFirst(plans: readonly Plan[]): Plan[] {
  return plans.toSorted((one, other) => other.gain - one.gain);
}

/** A face is worth its mark on the tally, and either the re-roll that it allows or its word, if the dice spell that. */
function prefersAnotherCobra(turn: Turn, plans: readonly Plan[]): boolean {
  const { view, hand, roll } = turn;
  const { tally } = at(view.players, hand.seat);
  const totalWith = (face: CobraFace): number => glance(turn, new Meter(), roll.dice, face).total;
  const wordless = COBRA_FACES.find((face) => !spellsCobraWord(roll, face));
  const worthOf = (face: CobraFace): number => {
    const word = wordless && spellsCobraWord(roll, face) ? totalWith(face) - totalWith(wordless) : 0;
    return (
      tallyWorth(tally, face, handsLeft(turn)) + Math.max(word, at(allowedBy(face, turn, plans), 0).gain)
    );
  };
  // By a margin, so that rounding cannot part faces that are worth the same.
  return mean(COBRA_FACES.map(worthOf)) > worthOf(roll.cobra) + 0.01;
}

/** Knows every word, lays out what the solver finds, and weighs both re-rolls. */
export function archmage(isTimeUp?: Budget['isTimeUp']): Bot<Wxyzaerds> {
  return botThat((turn) => {
    const { view, roll } = turn;
    if (view.may.rerollLetters) {
      const plans = roughPlans(
        turn,
        solveProblem(problemFor(turn), { steps: STEPS_TO_LOOK, isTimeUp }).score,
      );
      if (view.may.rerollCobra && prefersAnotherCobra(turn, plans)) return { type: 'RerollCobra' };
      const likeliest = allowedBy(roll.cobra, turn, plans).filter(
        ({ dice }, place) => place < PLANS_TRIED || dice.length === 0,
      );
      const { dice } = at(
        bestFirst(tried(turn, likeliest, new Meter({ steps: STEPS_TO_WEIGH, isTimeUp }))),
        0,
      );
      if (dice.length > 0) return { type: 'RerollLetters', dice };
    }
    const { layout } = solveProblem(problemFor(turn), { steps: STEPS_TO_LAY_OUT, isTimeUp });
    return { type: 'SubmitHand', layout, claim: null };
  });
}
