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
  type LaidDie,
  type OpenClaim,
  type Roll,
  type Wxyzaerds,
  type WxyzaerdsMove,
  type WxyzaerdsView,
} from '@spellkeeper/wxyzaerds';

/** A bot's own hand, once it has rolled. */
export interface Turn {
  readonly view: WxyzaerdsView;
  readonly hand: Hand;
  readonly roll: Roll;
  readonly wordLists: WordLists;
}

/** A bot has no opinions: it accepts only a claim that its own lists bear out. */
function believes({ word, as }: OpenClaim, wordLists: WordLists): boolean {
  const known = vocabularyOf(wordLists)(word);
  return known !== null && (known.kind === 'wizard-word' || as === 'word');
}

/** A bot that rolls, answers claims and never makes one, and leaves the rest to `play`. */
export function botThat(play: (turn: Turn) => WxyzaerdsMove): Bot<Wxyzaerds> {
  return (view, _seat, wordLists) => {
    const { may, hand, openClaim } = view;
    if (may.answerClaim && openClaim) return { type: 'AnswerClaim', accept: believes(openClaim, wordLists) };
    if (may.roll) return { type: 'Roll' };
    return may.submit && hand?.roll ? play({ view, hand, roll: hand.roll, wordLists }) : null;
  };
}

export function handsLeft({ view, hand }: Turn): number {
  return hand.playOff ? 0 : view.options.hands - hand.number + 1;
}

export function spellsCobraWord({ dice }: Roll, face: CobraFace): boolean {
  return layDice(COBRA[face].word, dice).ok;
}

/** A rule of thumb: roll the Cobra again when its face is further from a five than most others, or out of reach of one. */
export function wantsAnotherCobra(turn: Turn): boolean {
  const { view, hand, roll } = turn;
  if (!view.may.rerollCobra) return false;
  const { tally } = at(view.players, hand.seat);
  const promise = (face: CobraFace): number => {
    const marks = (tally[face] % TALLY_MARKS) + 1;
    return TALLY_MARKS - marks < handsLeft(turn) ? marks ** 2 : 0;
  };
  const average = COBRA_FACES.reduce((sum, face) => sum + promise(face), 0) / COBRA_FACES.length;
  return promise(roll.cobra) < average && !spellsCobraWord(roll, roll.cobra);
}

/** Re-rolls the dice that a layout leaves over, cheapest first, as that cannot spoil it. Failing that, hands it in. */
export function rerollSpareOrSubmit(
  { view, roll }: Turn,
  layout: string,
  laid: readonly LaidDie[],
): WxyzaerdsMove {
  const allowed = view.may.rerollLetters;
  if (allowed) {
    const spare = roll.dice.filter(({ die }) => !laid.some((used) => used.die === die));
    const cheapest = spare.toSorted((one, other) => one.value - other.value).slice(0, allowed.most);
    if (cheapest.length >= allowed.fewest)
      return { type: 'RerollLetters', dice: cheapest.map(({ die }) => die) };
  }
  return { type: 'SubmitHand', layout, claim: null };
}
