import { wordListOf } from '@spellkeeper/lexicon';
import {
  DEFAULT_OPTIONS,
  dieOf,
  faceValue,
  scoreHand,
  STANDARD_DICE,
  starterWizardWords,
  type ScoredHand,
} from '@spellkeeper/wxyzaerds';

/** One face of each of the first nine dice, in their order. */
const FACES = 'WIAZMERDG';
const LAYOUT = '...M/WIZARD/...G/...E';

export const EXAMPLE_COBRA = 'growth';

/** A hand that could be rolled, scored by the rules themselves. */
export function exampleHand(): ScoredHand {
  const dice = [...FACES].map((face, die) => ({
    die,
    face,
    colour: dieOf(STANDARD_DICE, die).colour,
    value: faceValue(face, DEFAULT_OPTIONS, null),
  }));
  const lists = { dictionary: wordListOf([]), wizardWords: starterWizardWords };
  const scored = scoreHand(
    { options: DEFAULT_OPTIONS, acceptedWords: [] },
    { dice, cobra: EXAMPLE_COBRA },
    LAYOUT,
    lists,
  );
  if (!scored.ok) throw new Error(`The example hand is not legal: ${scored.refusal.message}`);
  return scored.value;
}
