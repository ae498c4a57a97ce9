import { at } from '@spellkeeper/decider';
import type { Bot, WordLists } from '@spellkeeper/game';
import {
  COBRA,
  COBRA_FACES,
  layDice,
  TALLY_MARKS,
  vocabularyOf,
  type CobraFace,
  type Hand,
  type OpenClaim,
  type Roll,
  type Wxyzaerds,
  type WxyzaerdsView,
} from '@spellkeeper/wxyzaerds';
import { goodSingleWord, type SingleWord } from './single-word';

/** The Cobra is worth rolling again when its face is further from a five than most others, or out of reach of one. */
function wantsAnotherCobra(view: WxyzaerdsView, hand: Hand, showing: CobraFace): boolean {
  if (hand.playOff) return false;
  const { tally } = at(view.players, hand.seat);
  const handsLeft = view.options.hands - hand.number + 1;
  const promise = (face: CobraFace): number => {
    const marks = (tally[face] % TALLY_MARKS) + 1;
    return TALLY_MARKS - marks < handsLeft ? marks ** 2 : 0;
  };
  const average = COBRA_FACES.reduce((sum, face) => sum + promise(face), 0) / COBRA_FACES.length;
  return promise(showing) < average;
}

function showsCobraWord({ dice, cobra }: Roll): boolean {
  return layDice(COBRA[cobra].word, dice).ok;
}

/** Dice that the word leaves over, cheapest first: rolling those again cannot spoil it. */
function spareDice(roll: Roll, word: SingleWord): number[] {
  const spare = roll.dice.filter(({ die }) => !word.dice.some((laid) => laid.die === die));
  return spare.toSorted((one, other) => one.value - other.value).map(({ die }) => die);
}

/** A bot has no opinions: it accepts only a claim that its own lists bear out. */
function believes({ word, as }: OpenClaim, wordLists: WordLists): boolean {
  const known = vocabularyOf(wordLists)(word);
  return known !== null && (known.kind === 'wizard-word' || as === 'word');
}

/** Plays one good word a hand, and never crosses words or makes a claim. */
export const plainBot: Bot<Wxyzaerds> = (view, _seat, wordLists) => {
  const { may, hand, openClaim } = view;
  if (may.answerClaim && openClaim) return { type: 'AnswerClaim', accept: believes(openClaim, wordLists) };
  if (may.roll) return { type: 'Roll' };
  if (!may.submit || !hand?.roll) return null;

  const { roll } = hand;
  if (may.rerollCobra && wantsAnotherCobra(view, hand, roll.cobra) && !showsCobraWord(roll))
    return { type: 'RerollCobra' };

  const word = goodSingleWord(view, roll, wordLists);
  if (may.rerollLetters) {
    const dice = spareDice(roll, word).slice(0, may.rerollLetters.most);
    if (dice.length >= may.rerollLetters.fewest) return { type: 'RerollLetters', dice };
  }
  return { type: 'SubmitHand', layout: word.layout, claim: null };
};
