import type { Chance } from '@spellkeeper/chance';
import { at } from '@spellkeeper/decider';
import { ALL_DICE } from './dice';
import { inReadingOrder } from './grid';
import { formatLayout } from './notation';
import type { WxyzaerdsEvent } from './schema';
import type { ScoredHand } from './score-hand';
import type { Hand, Submission, WxyzaerdsState } from './state';
import { handName } from './turn';

export function submissionOf({ dice, formations, cobraBonus, total }: ScoredHand): Submission {
  return {
    layout: formatLayout(dice),
    dice: inReadingOrder(dice).map(({ die }) => die),
    formations: formations.map(({ text, kind, list, points }) => ({ text, kind, list, points })),
    cobraBonus,
    points: total,
  };
}

/** The hand goes on the sheet, and each of its Wizard Words brings a die to the pool. */
export function handIn(
  state: WxyzaerdsState,
  hand: Hand,
  submission: Submission,
  chance: Chance,
): WxyzaerdsEvent[] {
  const events: WxyzaerdsEvent[] = [{ type: 'HandSubmitted', seat: hand.seat, ...submission }];
  if (!state.options.poolGrows || hand.playOff) return events;

  const wizardWords = submission.formations.filter(({ kind }) => kind === 'wizard-word').length;
  const pool = [...state.pool];
  for (let word = 1; word <= wizardWords && pool.length < ALL_DICE.length; word++) {
    const outside = ALL_DICE.filter((die) => !pool.includes(die));
    // At a real table the players pick it, and nobody is asked which it was.
    const die = state.typed ? at(outside, 0) : chance.pick(`${handName(hand)}/added-die-${word}`, outside);
    pool.push(die);
    events.push({ type: 'DieAdded', die });
  }
  return events;
}
